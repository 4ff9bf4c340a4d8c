import { writeDocument } from '../documents.js';
import {
  passed,
  type Score,
  type StepVerdict,
  type SubmissionVerdict,
  scoreOf,
  stepPassed,
  type Verdicts,
} from '../verdicts.js';
import { renderFindings, summaryOf } from './text.js';

const REPORT_VERSION = 1;

export function json({ command, submissions }: Verdicts): string {
  const score = (steps: readonly StepVerdict[]): Partial<Score> => (command === 'grade' ? scoreOf(steps) : {});
  const describe = (submission: SubmissionVerdict): object => ({
    passed: passed(submission),
    ...score(submission.steps),
    steps: submission.steps.map((step) => ({
      name: step.name,
      passed: stepPassed(step),
      ...score([step]),
      findings: step.findings.map(({ range: _, ...finding }) => finding),
    })),
  });
  if (submissions.length === 1) return writeDocument({ version: REPORT_VERSION, ...describe(submissions[0]) });
  return writeDocument({
    version: REPORT_VERSION,
    passed: submissions.every(passed),
    submissions: submissions.map((submission) => ({ folder: submission.folder, ...describe(submission) })),
  });
}

/** Gradescope's results.json, for one submission. Every format is set to `text`, so that nothing is shown as HTML. */
export function gradescope({ command, submissions: [submission] }: Verdicts): string {
  return writeDocument({
    score: scoreOf(submission.steps).points,
    output: summaryOf(submission, command),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: submission.steps.map((step, i) => ({
      number: String(i + 1),
      name: step.name,
      name_format: 'text',
      status: stepPassed(step) ? 'passed' : 'failed',
      score: scoreOf([step]).points,
      max_score: step.maxPoints,
      output: renderFindings(step),
      output_format: 'text',
    })),
  });
}
