import { Command, CommanderError } from 'commander';
import { nearest } from '../diagnostics/nearest.js';
import { EXIT, UsageError } from './exit.js';
import { packageVersion } from './package-files.js';
import { type RunFlags, run } from './run.js';
import { withSessionOptions } from './session-options.js';
import { SUBCOMMANDS } from './subcommands.js';
import { stderr, stdout } from './terminal.js';

const EXAMPLES = `
Examples:
  flinklet -i ddl.sql -f last.sql                  run a script
  flinklet -i ddl.sql -f last.sql --data ~/lab     ...on the files in ~/lab
  flinklet -i ddl.sql -f last.sql > last.out       ...and save the transcript
  flinklet -i ddl.sql -D execution.runtime-mode=batch -f last.sql
  flinklet -i ddl.sql                              open the shell

Exit status: 0 success, 1 a statement failed, 2 wrong usage.`;

/** Gives the exit status. */
export async function runProgram(args: readonly string[]): Promise<number> {
  let status: number = EXIT.success;
  const finish = (result: number): void => {
    status = result;
  };
  const program = withSessionOptions(new Command('flinklet'))
    .description('Flink SQL without a cluster. Runs a script as sql-client.sh does; without -f, opens a shell.')
    .usage('[options] | <command> [options]')
    .option('--results-only', 'print results alone: no statements and no timings')
    .option('-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .addHelpText('after', EXAMPLES)
    .showHelpAfterError('Run flinklet --help for the options.')
    .configureOutput({ writeOut: stdout.write, writeErr: stderr.write })
    .enablePositionalOptions()
    .exitOverride();
  for (const [name, declare] of Object.entries(SUBCOMMANDS)) declare(program.command(name), finish);
  program.allowExcessArguments().action(async (flags: RunFlags & { version?: boolean }) => {
    refuseArguments(program.args);
    if (flags.version) stdout.write(`${packageVersion()}\n`);
    else finish(await run(flags));
  });

  try {
    await program.parseAsync(args[0] === 'embedded' ? args.slice(1) : args, { from: 'user' });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  }
}

function refuseArguments([argument]: readonly string[]): void {
  if (argument === undefined) return;
  if (argument.endsWith('.sql')) throw new UsageError(`a script goes after -f: flinklet -f ${argument}`);
  const meant = nearest(argument, Object.keys(SUBCOMMANDS));
  throw new UsageError(`unknown command '${argument}'. ${meant ? `Did you mean ${meant}?` : 'Run flinklet --help.'}`);
}
