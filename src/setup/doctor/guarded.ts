// What the gate guards in this repository, and what in the set-up guards nothing.
import type { Config } from "../../core/config.ts";
import type { Doc } from "../../core/doc.ts";
import type { Git } from "../../git/git.ts";
import { docsOnDisk } from "../../sources/disk.ts";
import { count, quote } from "../../text/wording.ts";
import type { Row } from "./row.ts";

const SUBJECT = "guarded files";

function countFiles(guarded: Doc[], { types }: Config): Row {
  const counts = types.flatMap((type) => {
    const amount = guarded.filter((doc) => doc.type === type).length;
    return amount ? `${type.name}: ${amount}` : [];
  });
  if (counts.length) return { subject: SUBJECT, state: "ok", text: counts.join(", "), isCoverage: true };
  const fix = 'Add a plan or a decision log, or name yours under "paths" in .plangate.yml.';
  return { subject: SUBJECT, state: "warning", text: "No file that git can commit here is gated.", fix };
}

/** A private plan beside shared ones is usual, and no problem. */
function checkIgnoredPlans(claimed: Doc[], ignored: Set<string>, command: string): Row[] {
  const plans = claimed.filter(({ type }) => type.status);
  const hidden = plans.filter(({ path }) => ignored.has(path));
  if (!hidden[0]) return [];
  const isAll = hidden.length === plans.length;
  const text = `git ignores ${isAll ? "every plan here" : count(hidden.length, "plan")}, such as ${hidden[0].path}, so no commit shows them to the gate.`;
  const fix = `Commit the plans that the team shares; ${command} check --all and the agents' hooks read the others.`;
  return [{ subject: "ignored plans", state: isAll ? "warning" : "note", text, fix }];
}

/** What each format has to say, such as which logs it found and how to guard the others. */
const adviceOn = (docs: Doc[], config: Config): Row[] =>
  config.types.flatMap((type) => {
    const own = docs.filter((doc) => doc.type === type);
    return (type.advise?.(own, config) ?? []).map((text): Row => ({
      subject: `${type.name}s`,
      state: "note",
      text,
      isCoverage: true,
    }));
  });

const checkGlobs = (guarded: Doc[], { globs }: Config): Row[] =>
  globs
    .filter(({ matches }) => !guarded.some(({ path }) => matches(path)))
    .map(({ key, glob }) => ({
      subject: "configuration",
      state: "warning",
      text: `${quote(glob)} under ${key} matches no gated file.`,
      fix: "Correct it in .plangate.yml, or take it out.",
    }));

export async function checkGuarded(git: Git, config: Config, command: string): Promise<Row[]> {
  const { docs, ignored } = await docsOnDisk(git, config);
  const claimed = docs.filter((doc) => doc.isClaimed);
  return [
    countFiles(
      claimed.filter(({ path }) => !ignored.has(path)),
      config,
    ),
    ...adviceOn(
      docs.filter(({ path }) => !ignored.has(path)),
      config,
    ),
    ...checkIgnoredPlans(claimed, ignored, command),
    ...checkGlobs(claimed, config),
  ];
}
