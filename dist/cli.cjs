"use strict";

// src/errors.ts
var GateError = class extends Error {
};
var errorCode = (error) => error?.code;
var WAYS_OUT = {
  ENOSPC: "Free some disk space and try again.",
  EACCES: "Check the file's permissions.",
  EPERM: "Check the file's permissions.",
  EROFS: "Run it where the file system can be written."
};
function describeError(error) {
  const message = (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ");
  if (error instanceof GateError) return message;
  return `${message}. ${WAYS_OUT[errorCode(error) ?? ""] ?? "Try again, and report it as a bug if it persists."}`;
}

// src/cli/commands.ts
var COMMANDS = {};

// src/cli/output.ts
var watching = false;
function print(text) {
  if (!text) return;
  if (!watching) process.stdout.on("error", giveUp);
  watching = true;
  process.stdout.write(text);
}
function printError(text) {
  process.stderr.on("error", () => void 0).write(text);
}
function giveUp(error) {
  const cause = errorCode(error) === "EPIPE" ? "its reader closed the pipe. Write it to a file to read it all." : describeError(error);
  printError(`plangate: The output was cut short: ${cause}
`);
  process.exit(2);
}

// src/cli/main.ts
function columns(rows) {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, meaning]) => `  ${name.padEnd(width)}  ${meaning}
`).join("");
}
var overview = () => `plangate keeps plan files honest: append-only decisions, valid statuses, valid formats.

Usage: plangate COMMAND [OPTIONS]

${columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}
plangate COMMAND --help lists a command's options; plangate --version prints the version.
Exit codes: 0 no errors, 1 errors, 2 it could not judge.
`;
var helpFor = (name, { usage, summary, options }) => `${summary}

Usage: plangate ${name} ${usage}
${options ? `
${columns(options)}` : ""}`;
var asksForHelp = (arg) => arg === "--help" || arg === "-h";
async function main([name = "help", ...args]) {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : void 0;
  if (name === "help" || asksForHelp(name)) print(overview());
  else if (name === "--version" || name === "-v") print(`${"1.0.0"}
`);
  else if (!command) throw new GateError(`There is no command "${name}". plangate --help lists them.`);
  else if (args.some(asksForHelp)) print(helpFor(name, command));
  else return (await command.load()).run(args);
  return 0;
}
process.exitCode = 2;
main(process.argv.slice(2)).then(
  (exitCode) => process.exitCode = exitCode,
  (error) => printError(`plangate: ${describeError(error)}
`)
);
