// What the local half of an aggregate hands to the global half.
import type { PhysicalAggregateCall } from '../../physical.js';

/** Undefined for a function whose partial results cannot be merged. */
function partsOf({ name, args, retracts }: PhysicalAggregateCall): readonly string[] | undefined {
  switch (name) {
    case 'COUNT':
      return [args.length ? 'count' : 'count1'];
    case 'SUM':
      return retracts ? ['sum', 'count'] : ['sum'];
    case '$SUM0':
      return ['sum0'];
    case 'AVG':
      return ['sum', 'count'];
    case 'MIN':
    case 'MAX':
      return [name.toLowerCase()];
    case 'LISTAGG':
      return retracts ? ['listagg'] : ['accDelimiter', 'concatAcc'];
    case 'SINGLE_VALUE':
      return ['value', 'count'];
    default:
      return undefined;
  }
}

export function canMerge(calls: readonly PhysicalAggregateCall[]): boolean {
  return calls.every(partsOf);
}

/** Each call's columns, numbered across the aggregate: `[['sum$0', 'count$1'], ['max$2']]`. */
export function partialColumns(calls: readonly PhysicalAggregateCall[]): string[][] {
  let position = 0;
  return calls.map((call) => (partsOf(call) ?? []).map((part) => `${part}$${position++}`));
}

export function asOneName(parts: readonly string[]): string {
  return parts.length > 1 ? `(${parts.join(', ')})` : parts[0];
}
