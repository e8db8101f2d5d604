export interface Command {
  usage: string;
  summary: string;
  options?: [flag: string, meaning: string][];
  /** Loaded on demand, so that a hook pays only for its own code. `run` resolves to the exit code. */
  load(): Promise<{ run: (args: string[]) => number | Promise<number> }>;
}

export const COMMANDS: Record<string, Command> = {};
