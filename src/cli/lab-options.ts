// The lab commands' arguments and options. Their code loads only when one is run.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMAT_NAMES, type FormatName } from '../lab/formats/names.js';
import type { Subcommand } from './subcommands.js';

export interface LabFlags {
  readonly lab?: string;
  readonly data?: string;
}

export interface JudgeFlags extends LabFlags {
  readonly step?: string;
  readonly format: FormatName;
  readonly output?: string;
}

export interface ReferenceFlags extends LabFlags {
  readonly out?: string;
  readonly export?: string;
  readonly check?: boolean;
}

export interface InitFlags extends LabFlags {
  readonly seed?: string;
}

function withLabOptions(command: Command): Command {
  return command
    .option('--lab <dir>', "the lab's folder (default: the dedup lab)")
    .option('--data <dir>', "use the files here in place of the lab's data/");
}

function withJudgeOptions(command: Command): Command {
  return withLabOptions(command)
    .option('--step <name>', 'judge this step alone')
    .addOption(new Option('--format <format>', 'the form of the report').choices(FORMAT_NAMES).default('text'))
    .option('--output <file>', 'write the report to this file')
    .addHelpText('after', '\nExit status: 0 passed, 1 findings, 2 could not run.');
}

function declareCheck(command: Command): Command {
  return withJudgeOptions(command)
    .description("judge the shape and the result of a submission's .sql files")
    .argument('<dir...>', "a submission's folder");
}

function declareGrade(command: Command): Command {
  return withJudgeOptions(command)
    .description('check, compare the saved .out files and the report, and award points')
    .argument('<dir...>', "a submission's folder");
}

function declareReference(command: Command): Command {
  return withLabOptions(command)
    .description("write a lab's reference files, or export it without its solutions")
    .option('--out <dir>', "write each step's .out and the report here")
    .option('--export <dir>', 'write the lab without its solutions and hidden data here')
    .option('--check', 'write nothing, and fail if the files there are stale');
}

function declareInit(command: Command): Command {
  return withLabOptions(command)
    .description("lay out a student's workspace, overwriting nothing")
    .argument('<dir>', 'the folder to fill')
    .addOption(new Option('--seed <number>', 'draw new data from this seed').argParser(wholeNumber).conflicts('data'));
}

function wholeNumber(text: string): string {
  if (!/^\d{1,30}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return String(BigInt(text));
}

export const LAB_SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  check: (command, finish) =>
    declareCheck(command).action(async (folders: string[], flags: JudgeFlags) => {
      const { check } = await import('./commands/check.js');
      finish(await check(folders, flags));
    }),
  grade: (command, finish) =>
    declareGrade(command).action(async (folders: string[], flags: JudgeFlags) => {
      const { grade } = await import('./commands/grade.js');
      finish(await grade(folders, flags));
    }),
  reference: (command, finish) =>
    declareReference(command).action(async (flags: ReferenceFlags) => {
      const { reference } = await import('./commands/reference.js');
      finish(await reference(flags));
    }),
  init: (command, finish) =>
    declareInit(command).action(async (folder: string, flags: InitFlags) => {
      const { init } = await import('./commands/init.js');
      finish(await init(folder, flags));
    }),
};
