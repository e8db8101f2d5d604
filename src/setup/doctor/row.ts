/** One line of `doctor`. */
export interface Row {
  subject: string;
  /** `off`: git does not run the gate. `note`: nothing is wrong, and there is something to know. */
  state: "ok" | "note" | "warning" | "off";
  text: string;
  /** The command or the step that fixes it. */
  fix?: string;
  /** It says what is guarded, which `init` shows too. */
  isCoverage?: boolean;
  /** Only the user can take that step, so `init` and `install` have not failed. */
  isUsersStep?: boolean;
}

/** A warning with its fix where there is a `problem`. */
export const verdict = (subject: string, okText: string, problem: string | false, fix: string): Row =>
  problem ? { subject, state: "warning", text: problem, fix } : { subject, state: "ok", text: okText };
