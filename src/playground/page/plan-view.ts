import type { OpCounts } from '../../sql/values.js';
import type { OperatorInfo } from '../../trace/operators.js';
import type { PlanView } from '../protocol.js';
import { element, panel } from './dom.js';
import { opCounts } from './tables.js';

const MODES = 'I insert, UB update-before, UA update-after, D delete';

/** `counts` is absent for a plan that has not run. */
export function planView({ operators, text }: PlanView, counts?: readonly OpCounts[]): HTMLElement {
  // A result table takes UB rows, which the plan of an EXPLAIN has no reader for.
  const origin = counts ? 'the plan that ran' : 'as EXPLAIN prints it';
  const flow = element(
    'div',
    'flow',
    branch(operators, operators.length - 1, counts),
    element('div', 'terminal', 'Result'),
  );
  return element(
    'div',
    'plan',
    panel(
      'Diagram',
      element('span', 'aside', MODES),
      element('div', { class: 'diagram', tabindex: 0, role: 'group', 'aria-label': 'Plan diagram' }, flow),
    ),
    panel(
      'Text',
      element('span', 'aside', origin),
      element('pre', { tabindex: 0, 'aria-label': 'Plan text' }, ...text.split(/(?<=\n)/).map(textLine)),
    ),
  );
}

/** An operator, with its inputs side by side above it and the edge that leaves it below. */
function branch(operators: readonly OperatorInfo[], position: number, counts?: readonly OpCounts[]): HTMLElement {
  const { name, attributes, inputs, changelogMode, table } = operators[position];
  const facts = attributes.map(([key, value]) =>
    element('span', '', element('i', '', `${key} `), key === 'table' ? (table ?? value) : value),
  );
  return element(
    'div',
    'branch',
    inputs.length > 0 && element('div', 'inputs', ...inputs.map((input) => branch(operators, input, counts))),
    element('div', 'node', element('h3', '', name), element('p', '', ...facts)),
    element(
      'div',
      'edge',
      element('span', { class: 'mode', title: `Changelog mode: ${MODES}` }, changelogMode),
      counts && opCounts(counts[position]),
    ),
  );
}

/** A long line wraps beneath its operator's name, so that the tree can still be read. */
function textLine(line: string): HTMLElement {
  const made = element('span', '', line);
  made.style.setProperty('--indent', `${line.search(/[^ :+-]|$/) + 2}ch`);
  return made;
}
