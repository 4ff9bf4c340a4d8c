export const EXIT = { success: 0, failure: 1, usage: 2 } as const;

/** The command could not run as it was given. Its message is printed, and the exit status is 2. */
export class UsageError extends Error {}

/** The cause in an error of Node's, without the code, call and path round it: "no such file or directory". */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: (.*?), \w+/.exec(message)?.[1] ?? message;
}
