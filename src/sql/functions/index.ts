import type { SourceRange } from '../../../grammar/source.js';
import type { Report } from '../../diagnostics/diagnostic.js';
import type { Expr } from '../expression.js';
import { ARITHMETIC } from './arithmetic.js';
import { CLOCK } from './clock.js';
import { COMPARISON } from './comparison.js';
import { CONDITIONAL } from './conditional.js';
import type { Definition, FunctionDefinition } from './definition.js';
import { LOGIC } from './logic.js';
import { TIME_ARITHMETIC } from './time-arithmetic.js';
import { refuseFunction } from './unknown.js';

export type { FunctionDefinition } from './definition.js';

/** Under the headings of docs/functions.md. */
export const FUNCTION_FAMILIES: Readonly<Record<string, readonly Definition[]>> = {
  Comparison: COMPARISON,
  Logic: LOGIC,
  'Conditions and casts': CONDITIONAL,
  Arithmetic: ARITHMETIC,
  'Dates and times': TIME_ARITHMETIC,
  'The clock': CLOCK,
};

const DEFINITIONS = new Map<string, FunctionDefinition>();
for (const definition of Object.values(FUNCTION_FAMILIES).flat()) {
  const complete: FunctionDefinition = { spelling: 'call', deterministic: true, ...definition };
  for (const name of [definition.name, ...(definition.aliases ?? [])]) DEFINITIONS.set(name.toUpperCase(), complete);
}

export function functionNamed(name: string): FunctionDefinition | undefined {
  return DEFINITIONS.get(name.toUpperCase());
}

/** The names that users call, without the operators. */
export function functionNames(): string[] {
  return [...DEFINITIONS]
    .filter(([, { name, usage }]) => usage?.startsWith(`${name}(`) || usage === name)
    .map(([name]) => name);
}

/** Checks a call of a function or operator. `report` hears where Flink's own result is wrong. */
export function bindCall(name: string, args: readonly Expr[], range?: SourceRange, report?: Report): Expr {
  const definition = functionNamed(name);
  if (!definition?.usage || !definition.bind) return refuseFunction(name, args, functionNames(), range);
  return { ...definition.bind(args, { range, report }), range };
}
