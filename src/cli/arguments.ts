import { parseArgs, type ParseArgsConfig } from "node:util";
import { GateError } from "../errors.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

export const usageError = (command: string, problem: string): GateError =>
  new GateError(`${problem}. See plangate ${command} --help.`);

export function parseArguments<T extends Options>(
  command: string,
  args: string[],
  options: T,
  maxPositionals = 0,
): Parsed<T> {
  let parsed: Parsed<T>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw usageError(command, (error as Error).message.split(/\.\s/)[0] ?? "");
  }
  const extra = parsed.positionals[maxPositionals];
  if (extra !== undefined) throw usageError(command, `Unexpected argument '${extra}'`);
  return parsed;
}

export function oneOf<T extends string>(flag: string, value: string, allowed: readonly T[]): T {
  const match = allowed.find((candidate) => candidate === value);
  if (!match) throw new GateError(`${flag} does not take "${value}". Use one of: ${allowed.join(", ")}.`);
  return match;
}
