import type { Problem } from '../protocol.js';
import { button, element, icon, withCode } from './dom.js';

const LABELS: Record<Problem['kind'], string> = {
  rejected: 'Error',
  unsupported: 'Unsupported',
  hint: 'Hint',
  difference: 'Differs from Flink',
  finding: 'Not yet',
};

export function problemCard(problem: Problem, reveal: (span: NonNullable<Problem['span']>) => void): HTMLElement {
  const { kind, place, span, message, details, fix } = problem;
  const where =
    place !== undefined && (span ? button('link', () => reveal(span), place) : element('span', 'place', place));
  return element(
    'div',
    `message ${kind}`,
    element('header', '', element('strong', '', LABELS[kind]), where),
    element('p', '', ...withCode(message)),
    fix !== undefined && element('p', '', element('b', '', 'Fix: '), ...withCode(fix)),
    details.length > 0 && element('ul', 'details', ...details.map((detail) => element('li', '', ...withCode(detail)))),
  );
}

export function passedCard(): HTMLElement {
  const text = "Its shape and its result are right on the lab's data.";
  return element(
    'div',
    'message passed',
    element('header', '', icon('check'), element('strong', '', 'Passed')),
    element('p', '', text),
  );
}

/** For a call that failed in the worker itself. */
export function faultProblem(error: unknown): Problem {
  return {
    kind: 'unsupported',
    message: `It could not be done: ${error instanceof Error ? error.message : error}`,
    details: [],
  };
}
