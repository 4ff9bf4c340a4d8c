import { holder } from './cells.js';
import type { OperatorInfo } from './operators.js';
import { type Action, isChange, type Message, type Step } from './step.js';

/**
 * Keeps the steps whose input row holds `key`. Of any other step it keeps the rows with `key` that a watermark
 * released, and what became of them: their input row was made to wait, and this is what it caused.
 */
export function keyFilter(
  operators: readonly OperatorInfo[],
  timeZone: string,
  key: string,
): (step: Step) => { readonly step: Step; readonly holdsKey: boolean } | undefined {
  const holds = operators.map(({ columns }) => holder(columns, timeZone, key));
  const followed = new WeakSet<Message>();

  function follow(action: Action): Action[] {
    const { operator, received } = action;
    const emitted = isChange(received)
      ? followed.has(received) && action.emitted
      : action.emitted.filter((message) => isChange(message) && holds[operator](message.row));
    if (!emitted || (!isChange(received) && emitted.length === 0)) return [];
    for (const message of emitted) followed.add(message);
    return [{ ...action, emitted }];
  }

  return (step) => {
    if (step.row && holds[step.source](step.row)) return { step, holdsKey: true };
    if (step.actions.every(({ received }) => isChange(received))) return undefined;
    const actions = step.actions.flatMap(follow);
    return actions.length > 0 ? { step: { ...step, actions }, holdsKey: false } : undefined;
  };
}
