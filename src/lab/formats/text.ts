import { BOLD, GREEN, painter, RED } from '../../diagnostics/colour.js';
import { counted } from '../../diagnostics/counted.js';
import { type Finding, oneLine } from '../../diagnostics/findings.js';
import { renderDiagnostic } from '../../diagnostics/render.js';
import {
  type Command,
  passed,
  type StepVerdict,
  type SubmissionVerdict,
  scoreOf,
  stepPassed,
  type Verdicts,
} from '../verdicts.js';

/** What follows a finding's cause. */
export function explanationOf({ expected, found, details, fix }: Finding): string[] {
  return [`expected: ${expected}`, `found:    ${found}`, `fix:      ${fix}`, ...details];
}

/** The place and the cause, the source line with a caret, and the explanation. Ends in a line break. */
export function renderFinding(finding: Finding, colour = false): string {
  const { code, message, range, file, line } = finding;
  const head = renderDiagnostic({ kind: 'rejected', code, message, at: range ?? { file, line } }, { colour });
  return `${head}${explanationOf(finding)
    .map((text) => `  ${text}\n`)
    .join('')}`;
}

export function renderFindings({ findings }: StepVerdict, colour = false): string {
  return findings.map((finding) => renderFinding(finding, colour)).join('\n');
}

export function summaryOf({ steps }: SubmissionVerdict, command: Command): string {
  const { points, maxPoints } = scoreOf(steps);
  const score = command === 'grade' ? `, ${points} of ${counted(maxPoints, 'point')}` : '';
  return `${steps.filter(stepPassed).length} of ${counted(steps.length, 'step')} passed${score}`;
}

/** No line starts with a student's text, so none can be taken for a CI command. */
export function text({ command, submissions }: Verdicts, colour: boolean): string {
  const paint = painter(colour);
  const isClass = submissions.length > 1;
  const blocks = submissions.map((submission) => {
    const width = Math.max(...submission.steps.map(({ name }) => name.length));
    const steps = submission.steps.flatMap((step) => {
      const title =
        command === 'grade' ? `${step.name.padEnd(width)}  ${scoreOf([step]).points}/${step.maxPoints}` : step.name;
      if (stepPassed(step)) return isClass ? [] : [`${paint(GREEN, 'pass')}  ${title}\n`];
      return [`${paint(RED, 'FAIL')}  ${title}\n${renderFindings(step, colour).replace(/^(?=.)/gm, '      ')}`];
    });
    const summary = summaryOf(submission, command);
    return isClass
      ? `Folder ${paint(BOLD, oneLine(submission.folder))}: ${summary}\n${steps.join('')}`
      : `${steps.join('')}\n${summary}\n`;
  });
  const total = isClass ? `\n${submissions.filter(passed).length} of ${submissions.length} submissions passed\n` : '';
  return blocks.join('') + total;
}
