import type { Command } from 'commander';

/**
 * Declares a subcommand's arguments and options. Its action loads the code with `await import('./commands/NAME.js')`,
 * which the build leaves out of the bundle that runs scripts, and passes the exit status to `finish`.
 */
export type Subcommand = (command: Command, finish: (status: number) => void) => void;

export const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {};
