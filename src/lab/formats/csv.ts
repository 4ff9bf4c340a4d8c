import { stringify } from 'csv-stringify/sync';
import { passed, type StepVerdict, scoreOf, stepPassed, type Verdicts } from '../verdicts.js';

/** A row for each submission. `grade` gives each step's points, and `check` whether it passed. */
export function csv({ command, submissions }: Verdicts): string {
  const isGraded = command === 'grade';
  const cellOf = (step: StepVerdict): string | number => (isGraded ? scoreOf([step]).points : String(stepPassed(step)));
  const header = [
    'folder',
    'passed',
    ...(isGraded ? ['points', 'max_points'] : []),
    ...submissions[0].steps.map(({ name }) => name),
    'findings',
  ];
  const rows = submissions.map((submission) => {
    const { folder, steps } = submission;
    const { points, maxPoints } = scoreOf(steps);
    const causes = steps.flatMap(({ name, findings }) => findings.slice(0, 1).map(({ code }) => `${name}: ${code}`));
    return [
      folder,
      String(passed(submission)),
      ...(isGraded ? [points, maxPoints] : []),
      ...steps.map(cellOf),
      causes.join(' / '),
    ];
  });
  // A spreadsheet may split at a semicolon or a tab too, and then read a formula from the middle of an unquoted name.
  return stringify([header, ...rows], {
    escape_formulas: true,
    quoted_match: /[;\t\r\n]/,
    record_delimiter: 'windows',
  });
}
