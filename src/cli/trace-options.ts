import { type SessionFlags, withSessionOptions } from './session-options.js';
import type { Subcommand } from './subcommands.js';

export interface TraceFlags extends SessionFlags {
  readonly key?: string;
}

export const declareTrace: Subcommand = (command, finish) => {
  withSessionOptions(command)
    .description('show what each operator does with each input row, and why')
    .option('--key <value>', 'only the input rows that hold this value, and what they caused')
    .addHelpText('after', '\nExample:\n  flinklet trace -i ddl.sql -f last.sql --key o0013')
    .action(async (flags: TraceFlags) => finish(await (await import('./commands/trace.js')).trace(flags)));
};
