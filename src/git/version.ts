import { GateError } from "../errors.ts";

/** The first with `--end-of-options` in every command. */
const OLDEST = { major: 2, minor: 30 };

/** Takes what `git version` prints, such as `git version 2.39.5 (Apple Git-154)`. */
export function refuseOldGit(printed: string): void {
  const [found, major, minor] = /(\d+)\.(\d+)\S*/.exec(printed) ?? [];
  if ((Number(major) - OLDEST.major || Number(minor) - OLDEST.minor) < 0)
    throw new GateError(
      `This is git ${found}, and plangate needs ${OLDEST.major}.${OLDEST.minor} or later. Upgrade git.`,
    );
}
