import type { Command } from 'commander';
import { LAB_SUBCOMMANDS } from './lab-options.js';
import { declarePlayground } from './playground-options.js';
import { declareTrace } from './trace-options.js';

/**
 * Declares a subcommand's arguments and options. Its action loads the code with `await import('./commands/NAME.js')`,
 * which the build leaves out of the bundle that runs scripts, and passes the exit status to `finish`.
 */
export type Subcommand = (command: Command, finish: (status: number) => void) => void;

export const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  ...LAB_SUBCOMMANDS,
  trace: declareTrace,
  playground: declarePlayground,
};
