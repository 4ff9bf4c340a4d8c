import { comparator } from '../compare.js';
import { SortedList } from '../sorted-list.js';
import type { Value } from '../values.js';
import { type AggregateDefinition, type Aggregator, keepingOne, typeOfArgument } from './definition.js';

/** Keeps every value, since any of them may become the best. */
function bestRemaining(bestFirst: (a: Value, b: Value) => number): Aggregator<SortedList<Value>> {
  return {
    create: () => new SortedList(bestFirst),
    add(values, value) {
      values.insert(value);
      return values;
    },
    retract(values, value) {
      values.remove(value);
      return values;
    },
    merge(values, later) {
      for (const value of later.slice()) values.insert(value);
      return values;
    },
    result: (values) => values.at(0) ?? null,
  };
}

function extreme(name: 'MIN' | 'MAX', doc: string): AggregateDefinition {
  return {
    name,
    usage: `${name}(x)`,
    doc,
    forms: [['COMPARABLE']],
    type: typeOfArgument,
    buffers: () => [name.toLowerCase()],
    aggregator({ argTypes, retracts }) {
      const compare = comparator(argTypes[0]);
      const bestFirst = name === 'MIN' ? compare : (a: Value, b: Value): number => compare(b, a);
      return retracts ? bestRemaining(bestFirst) : keepingOne((value, kept) => bestFirst(value, kept) < 0);
    },
  };
}

export const MIN = extreme('MIN', 'The smallest value.');
export const MAX = extreme('MAX', 'The largest value.');
