import { setFlagsFromString } from 'node:v8';

/** How much bytecode a function runs before V8 optimizes it. Only Node 20's V8 has this flag. */
const BUDGETS = { usual: 67_584, patient: 2_000_000 } as const;

let current: keyof typeof BUDGETS = 'usual';

/** A lab step ends before optimized code would pay for its compiling, which is a fifth of the step's work. */
export function setOptimizer(budget: keyof typeof BUDGETS): void {
  if (budget === current || !process.versions.node.startsWith('20.')) return;
  current = budget;
  setFlagsFromString(`--interrupt-budget=${BUDGETS[budget]}`);
}
