import type { SourceRange } from '../../../grammar/source.js';
import type { Report } from '../../diagnostics/diagnostic.js';
import type { Expr } from '../expression.js';
import { ARITHMETIC } from './arithmetic.js';
import { CLOCK } from './clock.js';
import { COMPARISON } from './comparison.js';
import { CONDITIONAL } from './conditional.js';
import type { Definition, FunctionDefinition } from './definition.js';
import { ENCODINGS } from './encodings.js';
import { LOGIC } from './logic.js';
import { MATH } from './math.js';
import { PATTERNS } from './patterns.js';
import { RANDOM } from './random.js';
import { ROUNDING } from './rounding.js';
import { SUBSTRINGS } from './substrings.js';
import { TEXT } from './text.js';
import { TIME_ARITHMETIC } from './time-arithmetic.js';
import { TIME_FIELDS } from './time-fields.js';
import { TIME_TEXT } from './time-text.js';
import { refuseFunction } from './unknown.js';

export type { FunctionDefinition } from './definition.js';

/** Under the headings of docs/functions.md. */
export const FUNCTION_FAMILIES: Readonly<Record<string, readonly Definition[]>> = {
  Comparison: COMPARISON,
  Logic: LOGIC,
  'Conditions and casts': CONDITIONAL,
  Arithmetic: ARITHMETIC,
  Numbers: [...ROUNDING, ...MATH],
  Text: [...TEXT, ...SUBSTRINGS],
  Patterns: PATTERNS,
  'Encodings and hashes': ENCODINGS,
  'Dates and times': [...TIME_FIELDS, ...TIME_ARITHMETIC, ...TIME_TEXT],
  'The clock and chance': [...CLOCK, ...RANDOM],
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
  const isCalledByName = ({ name, usage = '' }: Definition): boolean => usage === name || /^\w+\(/.test(usage);
  return [...DEFINITIONS].filter(([, definition]) => isCalledByName(definition)).map(([name]) => name);
}

/** Checks a call of a function or operator. `report` hears where Flink's own result is wrong. */
export function bindCall(name: string, args: readonly Expr[], range?: SourceRange, report?: Report): Expr {
  const definition = functionNamed(name);
  if (!definition?.bind) return refuseFunction(name, args, functionNames(), range);
  return { ...definition.bind(args, { range, report }), range };
}
