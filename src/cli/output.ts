import { describeError, errorCode } from "../errors.ts";

let watching = false;

/** `process.stdout` is touched only when there is something to say: opening it costs a silent hook a millisecond. */
export function print(text: string): void {
  if (!text) return;
  if (!watching) process.stdout.on("error", giveUp);
  watching = true;
  process.stdout.write(text);
}

export function printError(text: string): void {
  // There is nowhere left to report a failure to.
  process.stderr.off("error", ignore).on("error", ignore).write(text);
}

const ignore = (): void => undefined;

function giveUp(error: Error): never {
  const cause =
    errorCode(error) === "EPIPE"
      ? "its reader closed the pipe. Write it to a file to read it all."
      : describeError(error);
  printError(`plangate: The output was cut short: ${cause}\n`);
  process.exit(2);
}
