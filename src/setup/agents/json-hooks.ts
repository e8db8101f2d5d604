// The layout that four agents share: `hooks: { EVENT: [{ matcher, hooks: [{ type, command }] }] }`.
import { JsonFile } from "../json.ts";
import { MARK, type Agent } from "./agent.ts";

/** The fields that make a handler run `call`, such as `git plangate hook agent`. */
export type Commands = (call: string) => Record<string, string>;

/**
 * Some agents refuse a tool whose hook fails, as it does without Node.js or in a clone without plangate. The answer is
 * on standard output, so the exit code can go. This is valid in sh and in PowerShell.
 */
export const neverFailing = (call: string): string => `${call}; exit 0`;

/** For the start of a session, the one time when the person hears that the hook cannot run. 1.0.0 fails on the option. */
export const checkingRelease = (call: string): string => `${call} --protocol 2`;

const CANNOT_RUN = "plangate does not guard this session: it needs Node.js, and plangate install in this clone.";

/** Not valid in Windows PowerShell 5. */
export const orTellingWhy = (call: string): string =>
  `${checkingRelease(call)} || echo '${JSON.stringify({ systemMessage: CANNOT_RUN })}'`;

interface Layout {
  allowsComments?: boolean;
  /** What a new file starts with. */
  empty?: string;
  /** Each event, with the tools that it is limited to. */
  events: Record<string, { matcher?: string }>;
  atStart: Commands;
  otherwise?: Commands;
}

const lengthOf = (value: unknown): number => (Array.isArray(value) ? value.length : 0);

/** `npx plangate hook agent`, from `git -c "alias.quietly=!npx plangate hook agent 2>/dev/null" quietly; exit 0`. */
const callIn = (command: string): string =>
  command.slice(0, command.indexOf(MARK)).replace(/^git -c "alias\.\w+=!/, "") + MARK;

function findOurHandler(
  settings: JsonFile,
  event: string,
): { group: number; handler: number; call: string } | undefined {
  for (let group = 0; group < lengthOf(settings.get(["hooks", event])); group++) {
    const handlers = ["hooks", event, group, "hooks"];
    for (let handler = 0; handler < lengthOf(settings.get(handlers)); handler++) {
      const command = settings.get([...handlers, handler, "command"]);
      if (typeof command === "string" && command.includes(MARK)) return { group, handler, call: callIn(command) };
    }
  }
  return undefined;
}

export function jsonHooks(layout: Layout): Pick<Agent, "add" | "remove"> {
  const { allowsComments, empty = "{}\n", events, atStart } = layout;
  const { otherwise = (call: string) => ({ command: neverFailing(call) }) } = layout;
  return {
    add(text, file) {
      const settings = new JsonFile(file, text?.trim() ? text : empty, allowsComments);
      // The user's own way to start plangate stays. git's alias works in every shell, and from any folder.
      const [call = `git ${MARK}`] = Object.keys(events).flatMap(
        (event) => findOurHandler(settings, event)?.call ?? [],
      );
      for (const [event, limit] of Object.entries(events)) {
        const found = findOurHandler(settings, event);
        const fields: Record<string, string> = (event === "SessionStart" ? atStart : otherwise)(found?.call ?? call);
        if (!found) {
          const group = { ...limit, hooks: [{ type: "command", ...fields }] };
          settings.set(["hooks", event, lengthOf(settings.get(["hooks", event]))], group);
          continue;
        }
        for (const [key, value] of Object.entries(fields)) {
          const place = ["hooks", event, found.group, "hooks", found.handler, key];
          if (settings.get(place) !== value) settings.set(place, value);
        }
      }
      return settings.text;
    },

    remove(text, file) {
      const settings = new JsonFile(file, text, allowsComments);
      for (const event of Object.keys(events)) {
        for (let found; (found = findOurHandler(settings, event));) {
          const group = ["hooks", event, found.group];
          const isShared = lengthOf(settings.get([...group, "hooks"])) > 1;
          settings.remove(isShared ? [...group, "hooks", found.handler] : group);
        }
      }
      return settings.text.replace(/\s/g, "") === empty.replace(/\s/g, "") ? undefined : settings.text;
    },
  };
}
