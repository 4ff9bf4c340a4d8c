import { Option } from 'commander';
import { type SessionFlags, withSessionOptions } from './session-options.js';
import type { Subcommand } from './subcommands.js';

export interface PlaygroundFlags extends SessionFlags {
  readonly out: string;
  readonly lab?: string;
  readonly solutions?: boolean;
}

export const declarePlayground: Subcommand = (command, finish) => {
  withSessionOptions(command)
    .description('write one HTML file that runs queries in a browser, offline')
    .option('--out <file>', 'the file to write', 'playground.html')
    .addOption(new Option('--lab <dir>', "the lab's folder (default: the dedup lab)").conflicts(['init', 'file']))
    .option('--solutions', "put the lab's solutions in the page (the default without --lab)")
    .option('--no-solutions', 'leave them out (the default with --lab)')
    .action(async (flags: PlaygroundFlags) =>
      finish(await (await import('./commands/playground.js')).playground(flags)),
    );
};
