// JUnit XML: a suite for each submission, and a case for each step.
import { type StepVerdict, type SubmissionVerdict, stepPassed, type Verdicts } from '../verdicts.js';
import { renderFindings } from './text.js';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML 1.0 has no way to write most control characters, or half of a surrogate pair. */
function escaped(text: string): string {
  return text
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
}

function attributes(values: Record<string, string | number>): string {
  const quoted = (value: string): string => escaped(value).replace(/[\t\n\r]/g, (space) => `&#${space.charCodeAt(0)};`);
  return Object.entries(values)
    .map(([key, value]) => ` ${key}="${quoted(String(value))}"`)
    .join('');
}

function totals(steps: readonly StepVerdict[]): Record<string, number> {
  return { tests: steps.length, failures: steps.filter((step) => !stepPassed(step)).length, errors: 0 };
}

/** Some readers keep only one failure of a case, so it holds all the findings. */
function testCase(step: StepVerdict, folder: string): string[] {
  const start = `    <testcase${attributes({ name: step.name, classname: folder, time: 0 })}`;
  if (stepPassed(step)) return [`${start}/>`];
  const [{ message, code }] = step.findings;
  return [
    `${start}>`,
    `      <failure${attributes({ message, type: code })}>${escaped(renderFindings(step))}</failure>`,
    '    </testcase>',
  ];
}

function testSuite({ folder, steps }: SubmissionVerdict): string[] {
  return [
    `  <testsuite${attributes({ name: folder, ...totals(steps), skipped: 0, time: 0 })}>`,
    ...steps.flatMap((step) => testCase(step, folder)),
    '  </testsuite>',
  ];
}

export function junit({ command, submissions }: Verdicts): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: `flinklet ${command}`, ...totals(submissions.flatMap(({ steps }) => steps)) })}>`,
    ...submissions.flatMap(testSuite),
    '</testsuites>\n',
  ].join('\n');
}
