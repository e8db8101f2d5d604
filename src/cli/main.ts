import { Command, CommanderError } from "@commander-js/extra-typings";
import { describeError } from "../errors.ts";
import { addCheckCommands } from "./commands/checking.ts";
import { addHookCommands } from "./commands/hooks.ts";
import { addSetupCommands } from "./commands/setup.ts";
import { addViewCommands } from "./commands/views.ts";
import { addWritingCommands } from "./commands/writing.ts";
import { CANNOT_JUDGE, reportFailure } from "./failure.ts";
import { print, printError } from "./output.ts";

declare const VERSION: string;

/** commander's message and its guess, as the one line that every other refusal is. */
const asRefusal = (message: string): string =>
  message
    .trim()
    .replace(/^error: (.)/, (_, first: string) => first.toUpperCase())
    .replace(
      /\.?(?:\n\((.*)\))?$/,
      (_, guess?: string) => `. ${guess ?? "`plangate help` lists the commands and their options."}`,
    )
    .replace(/\s+/g, " ");

const program = new Command("plangate")
  .description("plangate keeps decision logs, ADRs and plans honest.")
  .version(VERSION, "-v, --version", "Print the version")
  .helpOption("-h, --help", "Print this help")
  .addHelpText("after", "\nExit codes: 0 no errors, 1 errors, 2 it could not judge.")
  .configureOutput({
    writeOut: print,
    writeErr: printError,
    outputError: () => undefined,
  })
  .enablePositionalOptions()
  .exitOverride();

addCheckCommands(program.commandsGroup("Checking:"));
addViewCommands(program.commandsGroup("Reading:"));
addWritingCommands(program.commandsGroup("Writing:"));
addSetupCommands(program.commandsGroup("Setting up:"));
addHookCommands(program.commandsGroup("Called by git and the agents:"));
program.commandsGroup("Help:").helpCommand("help [COMMAND]", "Print a command's options.");

// Until a command has answered, nothing has passed.
program.hook("preAction", () => void (process.exitCode = CANNOT_JUDGE));
program
  .parseAsync(process.argv.length > 2 ? process.argv.slice(2) : ["help"], { from: "user" })
  .catch(async (error: unknown) => {
    const isCommanders = error instanceof CommanderError;
    process.exitCode = isCommanders && !error.exitCode ? 0 : CANNOT_JUDGE;
    // commander has printed the help or the version.
    if (isCommanders && !error.message.startsWith("error: ")) return;
    await reportFailure(isCommanders ? asRefusal(error.message) : describeError(error));
  });
