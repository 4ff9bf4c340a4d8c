// Expressions that are valid, but almost never what was meant.
import type { Expression, Operation } from '../../../grammar/syntax/index.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { fieldsNamed, type Scope } from './scope.js';

/** A key of GROUP BY, PARTITION BY or ORDER BY that is a column's name in single quotes. */
export function reportQuotedKeys(keys: readonly Expression[], { input, env }: Scope): void {
  for (const key of keys) {
    if (key.kind === 'literal' && key.type === 'string' && fieldsNamed(input.fields, key.text).length > 0)
      env.context.report(pitfalls.quotedKey(key.range, key.text));
  }
}

export function reportComparisonWithNull({ operator, operands, range }: Operation, { env }: Scope): void {
  const hasNull = operands.some((operand) => operand.kind === 'literal' && operand.type === 'null');
  if (hasNull && (operator === '=' || operator === '<>'))
    env.context.report(pitfalls.comparedWithNull(range, operator));
}
