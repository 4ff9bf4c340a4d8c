import type { OperatorContext } from './operator.js';

const STEPS_BETWEEN_CHECKS = 65_536;

/** Returns a function to call at each step of work that the size of the input does not bound. */
export function pacer(context: OperatorContext): () => void {
  let steps = 0;
  return () => {
    if (++steps < STEPS_BETWEEN_CHECKS) return;
    steps = 0;
    context.stillWorking();
  };
}
