import { Option } from "@commander-js/extra-typings";

/**
 * A command's action. Its module is loaded on demand, so that a hook pays only for its own code; `run` takes the
 * arguments and then the options, and gives the exit code.
 */
export const lazily =
  <Args extends unknown[]>(load: () => Promise<{ run: (...args: Args) => number | Promise<number> }>) =>
  async (...args: Args): Promise<void> => {
    process.exitCode = await (await load()).run(...args);
  };

export const formatOption = <const Others extends string[]>(...others: Others) =>
  new Option("--format <NAME>", "How to print it")
    .choices<["text", ...Others]>(["text", ...others])
    .default("text" as const);

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
