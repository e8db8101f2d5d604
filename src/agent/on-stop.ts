import { existsSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../collections.ts";
import { publish } from "../core/finding.ts";
import { Git } from "../git/git.ts";
import { fingerprints } from "../report/fingerprint.ts";
import { describeLeftovers, describeWork, isError, isWorthTelling, type OwnFinding } from "./advice.ts";
import { baselineInHindsight, takeBaseline } from "./baseline.ts";
import type { AgentEvent, Answer } from "./event.ts";
import { judgeOwnWork } from "./own-work.ts";
import { forgetFailure, forgetOldSessions, loadSessions, saveSession, sessionId, type Session } from "./session.ts";

/** By fingerprint, which stays the same when the work is committed. */
async function ownFindings({ root, baseline }: Session): Promise<Map<string, OwnFinding>> {
  const { works } = await judgeOwnWork(new Git(root), baseline);
  const found = works.flatMap((work) =>
    [...fingerprints(work.findings.filter(isWorthTelling).map((raw) => publish(raw)))].map(([finding, print]) => ({
      print,
      finding,
      work,
    })),
  );
  return new Map([...groupBy(found, ({ print }) => print)].map(([print, [oldest]]) => [print, oldest]));
}

/** For a new prompt: the agent has heard of its errors, and any others by now are the person's. */
export async function excuseWhatStands(session: Session): Promise<void> {
  saveSession({ ...session, phase: "working", told: [...(await ownFindings(session)).keys()] });
}

/** For a work tree whose start the hook has not seen. */
async function lateSession(root: string, event: AgentEvent, known: Session[]): Promise<Session> {
  const git = new Git(root);
  const id = sessionId(event.session, root);
  const { phase = "working", told = [] } = known.find((session) => session.id === id) ?? {};
  const common = { id, root, phase, told };
  const started = known.find(({ origin }) => origin === "start");
  if (started) return { ...common, origin: "entered", baseline: await baselineInHindsight(git, started.baseline.time) };
  // Nothing tells the agent's work from the person's, so all that is uncommitted counts.
  forgetOldSessions(root);
  const baseline = await takeBaseline(git);
  const files = baseline.files.filter(({ isIgnored }) => isIgnored);
  return { ...common, origin: "on stopping", baseline: { ...baseline, files } };
}

async function judgeSession(session: Session, event: AgentEvent): Promise<Answer> {
  const { cwd } = event;
  // Gemini forgets that it was sent back as soon as it uses a tool.
  const wasSentBack = event.wasSentBack || (event.name === "AfterAgent" && session.phase === "sent back");
  const found = await ownFindings(session);
  const heard = new Set(session.told);
  const news = wasSentBack ? [] : [...found].filter(([print]) => !heard.has(print)).map(([, own]) => own);
  const errors = [...found.values()].filter(isError);
  saveSession({
    ...session,
    phase: news.length ? "sent back" : errors.length ? "unresolved" : "idle",
    told: [...found.keys()].filter((print) => heard.has(print) || !wasSentBack),
  });
  if (news.length) return { refusal: describeWork(news, session, cwd) };
  return wasSentBack && errors.length ? { message: describeLeftovers(errors, session, cwd) } : {};
}

/**
 * Sends the agent back for what it did wrong. It hears of each finding once until that is fixed, and is never sent back
 * twice in a row, so it cannot be caught in a loop. The person hears of what it leaves.
 */
export async function onStop(root: string, event: AgentEvent): Promise<Answer> {
  if (event.wasSentBack && !event.session) return {};
  const known = loadSessions(root, event.session);
  const here = known.find((session) => session.root === root && session.origin !== "on stopping");
  // A task in the session's own work tree may have no tool to write with. The session answers for it.
  if (event.kind === "task stop" && here?.origin === "start") return {};
  const elsewhere = known.filter(
    (session) => session.root !== root && session.origin !== "on stopping" && existsSync(join(session.root, ".git")),
  );
  const sessions = [here ?? (await lateSession(root, event, known)), ...(event.kind === "stop" ? elsewhere : [])];
  const answers = await Promise.all(sessions.map((session) => judgeSession(session, event)));
  forgetFailure(root, event.session);
  const all = (part: keyof Answer): string => answers.flatMap((answer) => answer[part] ?? []).join("\n");
  return { refusal: all("refusal"), message: all("message") };
}
