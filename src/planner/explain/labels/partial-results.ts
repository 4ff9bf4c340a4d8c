// What the local half of an aggregate hands to the global half.
import { aggregateNamed } from '../../../sql/aggregates/index.js';
import type { PhysicalAggregateCall } from '../../physical.js';

/** Empty for a function whose partial results cannot be merged. */
function partsOf({ name, args, retracts }: PhysicalAggregateCall): readonly string[] {
  return aggregateNamed(name)?.buffers(args.length, retracts) ?? [];
}

export function canMerge(calls: readonly PhysicalAggregateCall[]): boolean {
  return calls.every((call) => partsOf(call).length > 0);
}

/** Each call's columns, numbered across the aggregate: `[['sum$0', 'count$1'], ['max$2']]`. */
export function partialColumns(calls: readonly PhysicalAggregateCall[]): string[][] {
  let position = 0;
  return calls.map((call) => partsOf(call).map((part) => `${part}$${position++}`));
}

export function asOneName(parts: readonly string[]): string {
  return parts.length > 1 ? `(${parts.join(', ')})` : parts[0];
}
