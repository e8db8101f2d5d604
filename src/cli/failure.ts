import { printable } from "../report/terminal.ts";
import { printError } from "./output.ts";

export const CANNOT_JUDGE = 2;

/** One line, with the commands in it spelt as this clone has them. */
export async function reportFailure(cause: string): Promise<void> {
  let message = printable(cause);
  if (message.includes("`plangate ")) message = await (await import("./command-name.ts")).withCommandsSpelt(message);
  printError(`plangate: ${message}\n`);
}
