import { type Command, InvalidArgumentError } from 'commander';

/** The options of every command that runs a user's own script. */
export interface SessionFlags {
  readonly init?: string;
  readonly file?: string;
  readonly D?: Record<string, string>;
  readonly data?: string;
}

export function withSessionOptions(command: Command): Command {
  return command
    .option('-i, --init <file>', 'run this script first, silently: tables, views and settings', once)
    .option('-f, --file <file>', 'the script to run', once)
    .option('-D <key=value>', 'a setting, as SET gives it; may be repeated', addSetting)
    .option('--data <dir>', "find each source's file by name in this directory", once);
}

function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError('The option may be given only once.');
  return value;
}

function addSetting(setting: string, earlier: Record<string, string> | undefined): Record<string, string> {
  const equals = setting.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write it as key=value.');
  return { ...earlier, [setting.slice(0, equals)]: setting.slice(equals + 1) };
}
