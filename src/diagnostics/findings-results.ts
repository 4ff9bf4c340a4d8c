// How a query's rows, a saved transcript and a report can differ from what the solution gives.
import { findings } from './findings.js';

const RUN_AGAIN = "Run the step again on the lab's data, and save its whole output unchanged.";

export const resultFindings = findings({
  wrongRows: (expected: string, found: string, details: readonly string[]) => ({
    message: "The final table is not the one that the lab's data gives.",
    expected,
    found,
    fix: 'Run the script and follow one of these rows. The column types in ddl.sql can be the cause too.',
    details,
  }),
  wrongOpCounts: (expected: string, found: string) => ({
    message: 'The final table is right, but the changelog reaches it by other steps.',
    expected,
    found,
    fix: 'Run EXPLAIN CHANGELOG_MODE on the query, and remove what the task does not ask for.',
  }),
  failsOnHiddenData: (found: 'another result' | 'an error') => ({
    message: `The query is right on the lab's data, but gives ${found} on hidden data of the same tables.`,
    expected: 'the right result for any data',
    found,
    fix: 'Look for something that holds only for the rows that you can see, such as a typed-in value.',
  }),
});

export const logFindings = findings({
  logHasError: (reason: string) => ({
    message: `The saved run ended in an error: ${reason}`,
    expected: 'a result',
    found: '[ERROR]',
    fix: RUN_AGAIN,
  }),
  logLacksResult: (expected: string, found: string) => ({
    message: "The transcript does not hold this step's result.",
    expected,
    found,
    fix: RUN_AGAIN,
  }),
  logOfOtherStep: (step: string, other: string) => ({
    message: `This is the output of the step \`${other}\`, not of \`${step}\`.`,
    expected: `the output of ${step}.sql`,
    found: `the output of ${other}.sql`,
    fix: RUN_AGAIN,
  }),
  logCutOff: (rows: string) => ({
    message: 'The result stops before the line that counts its rows, so the run or the file was cut off.',
    expected: 'a closing line such as "Received a total of ... rows"',
    found: `${rows} and no closing line`,
    fix: RUN_AGAIN,
  }),
  logEdited: (expected: string, found: string) => ({
    message: `The closing line counts ${expected}, but the table holds ${found}, so the file was changed after the run.`,
    expected,
    found,
    fix: RUN_AGAIN,
  }),
  logDiffers: (expected: string, found: string, details: readonly string[] = []) => ({
    message: "From here on, the saved output is not what the lab's data gives.",
    expected,
    found,
    fix: RUN_AGAIN,
    details,
  }),
  savedPlanDiffers: (expected: string, found: string) => ({
    message: 'The saved plan is not the plan of this step.',
    expected,
    found,
    fix: RUN_AGAIN,
  }),
});

export const reportFindings = findings({
  reportNotJson: (found: string) => ({
    message: 'The report is not a JSON object.',
    expected: 'one object, such as {"name": 1}',
    found,
    fix: 'Put names and text in double quotes, and leave out comments and a comma before the closing brace.',
  }),
  reportFieldMissing: (name: string, task: string) => ({
    message: `The report has no value for "${name}".`,
    expected: `a value for "${name}"`,
    found: 'none',
    fix: `Fill it in: ${task}`,
  }),
  reportFieldWrong: (name: string, task: string, expected: string, found: string) => ({
    message: `"${name}" is not what the lab's data gives.`,
    expected,
    found,
    fix: `Work it out again: ${task}`,
  }),
});
