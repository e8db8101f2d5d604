import { describeError, GateError } from "../errors.ts";
import { COMMANDS, type Command } from "./commands.ts";
import { print, printError } from "./output.ts";

declare const VERSION: string;

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, meaning]) => `  ${name.padEnd(width)}  ${meaning}\n`).join("");
}

const overview = (): string => `plangate keeps plan files honest: append-only decisions, valid statuses, valid formats.

Usage: plangate COMMAND [OPTIONS]

${columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}
plangate COMMAND --help lists a command's options; plangate --version prints the version.
Exit codes: 0 no errors, 1 errors, 2 it could not judge.
`;

const helpFor = (name: string, { usage, summary, options }: Command): string =>
  `${summary}\n\nUsage: plangate ${name} ${usage}\n${options ? `\n${columns(options)}` : ""}`;

const asksForHelp = (arg: string): boolean => arg === "--help" || arg === "-h";

async function main([name = "help", ...args]: string[]): Promise<number> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (name === "help" || asksForHelp(name)) print(overview());
  else if (name === "--version" || name === "-v") print(`${VERSION}\n`);
  else if (!command) throw new GateError(`There is no command "${name}". plangate --help lists them.`);
  else if (args.some(asksForHelp)) print(helpFor(name, command));
  else return (await command.load()).run(args);
  return 0;
}

// Until a command has answered, nothing has passed.
process.exitCode = 2;
main(process.argv.slice(2)).then(
  (exitCode) => (process.exitCode = exitCode),
  (error: unknown) => printError(`plangate: ${describeError(error)}\n`),
);
