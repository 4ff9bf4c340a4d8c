// What can be wrong with a submission's files, and the limits that its scripts run under.
import { findings } from './findings.js';

const RUNAWAY_FIX =
  'Look for a join without an equality, a regular expression with nested repeats, or a very long string.';

export const submitted = findings({
  missingFile: (name: string, similar: string | undefined) => ({
    message: `${name} is missing.`,
    expected: `a file named ${name}`,
    found: similar ?? 'no such file',
    fix: similar ? `If ${similar} is meant, rename it to ${name}.` : `Add ${name} to the folder.`,
  }),
  emptyFile: (name: string) => ({
    message: `${name} is empty.`,
    expected: 'your work',
    found: 'an empty file',
    fix: 'Write the file, and save it.',
  }),
  unreadableFile: (name: string, cause: string) => ({
    message: `${name} cannot be read: ${cause}.`,
    expected: 'an ordinary file',
    found: cause,
    fix: `Save ${name} as a plain text file in the folder.`,
  }),
  linkLeavesSubmission: (name: string) => ({
    message: `${name} is a symbolic link that does not lead to a file in the submission, so it is not read.`,
    expected: 'a file inside the submission',
    found: 'a symbolic link',
    fix: 'Put the file itself in place of the link.',
  }),
  savedAsUtf16: (name: string) => ({
    message: `${name} is saved as UTF-16, which is what \`>\` writes in Windows PowerShell.`,
    expected: 'UTF-8',
    found: 'UTF-16',
    fix: 'Save it again as UTF-8, or redirect with `| Out-File -Encoding utf8` or in cmd.exe.',
  }),
  fileTooLarge: (name: string, megabytes: number) => ({
    message: `${name} is past the limit of ${megabytes} MB.`,
    expected: `at most ${megabytes} MB`,
    found: 'a larger file',
    fix: 'Check that it is the right file, and that the query that made it is right.',
  }),
});

export const runaway = findings({
  rowLimit: (rows: number) => ({
    message: `The query was stopped at the lab's limit of ${rows} rows, counted over all its operators.`,
    expected: `at most ${rows} rows`,
    found: 'more',
    fix: 'Look for a join without an equality, or a table that is not part of the lab.',
  }),
  endlessSource: (table: string) => ({
    message: `\`${table}\` never ends, so the query would pass any limit on rows or time. It was not run.`,
    expected: "the lab's data",
    found: 'an unbounded table',
    fix: 'Read the tables that the task names.',
  }),
  timeLimit: (seconds: number) => ({
    message: `The step was stopped at the lab's time limit of ${seconds} seconds.`,
    expected: `at most ${seconds} seconds`,
    found: 'still running',
    fix: RUNAWAY_FIX,
  }),
  memoryLimit: (megabytes: number) => ({
    message: `The step was stopped at the lab's memory limit of ${megabytes} MB.`,
    expected: `at most ${megabytes} MB`,
    found: 'more',
    fix: RUNAWAY_FIX,
  }),
  checkerFault: () => ({
    message: 'flinklet hit a fault of its own while it judged this step.',
    expected: 'a verdict',
    found: 'a fault in flinklet',
    fix: "Your work may well be right. Please report this, with the step's files.",
  }),
});
