/** The gate cannot judge. The message is one line that names the cause and the way out. */
export class GateError extends Error {}

/** The system's code for a failed call, such as `ENOENT`. */
export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

const WAYS_OUT: Record<string, string> = {
  ENOSPC: "Free some disk space and try again.",
  EACCES: "Check the file's permissions.",
  EPERM: "Check the file's permissions.",
  EROFS: "Run it where the file system can be written.",
};

export function describeError(error: unknown): string {
  const message = (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ");
  if (error instanceof GateError) return message;
  return `${message}. ${WAYS_OUT[errorCode(error) ?? ""] ?? "Try again, and report it as a bug if it persists."}`;
}
