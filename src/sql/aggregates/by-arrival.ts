// The aggregates whose result depends on the order in which rows arrive.
import { aggregates } from '../../diagnostics/aggregates.js';
import { fail } from '../../diagnostics/diagnostic.js';
import type { Value } from '../values.js';
import { Arrivals } from './arrivals.js';
import { type AggregateDefinition, type Aggregator, keepingOne, typeOfArgument } from './definition.js';

function endOfArrivals(end: 'first' | 'last'): Aggregator<Arrivals> {
  return {
    create: () => new Arrivals(),
    add: (arrivals, value) => arrivals.add(value),
    retract: (arrivals, value) => arrivals.remove(value),
    merge: (arrivals, later) => arrivals.addAll(later),
    result: (arrivals) => arrivals[end],
  };
}

function valueAt(end: 'first' | 'last'): AggregateDefinition {
  const name = `${end.toUpperCase()}_VALUE`;
  return {
    name,
    usage: `${name}(x)`,
    doc: `The ${end} value to arrive, among the rows that remain. NULLs are skipped.`,
    forms: [['ANY']],
    type: typeOfArgument,
    buffers: () => [],
    aggregator: ({ retracts }) => (retracts ? endOfArrivals(end) : keepingOne(() => end === 'last')),
  };
}

export const FIRST_VALUE = valueAt('first');
export const LAST_VALUE = valueAt('last');

interface Joined<Items> {
  items: Items;
  separator: string;
}

const concatenation: Aggregator<Joined<string | null>, string> = {
  create: () => ({ items: null, separator: ',' }),
  add(state, value, separator) {
    if (typeof separator === 'string') state.separator = separator;
    state.items = state.items === null ? value : state.items + state.separator + value;
    return state;
  },
  merge: (state, later) => (later.items === null ? state : concatenation.add(state, later.items, later.separator)),
  result: (state) => state.items,
};

const retractableConcatenation: Aggregator<Joined<Arrivals>, string> = {
  create: () => ({ items: new Arrivals(), separator: ',' }),
  add(state, value, separator) {
    if (typeof separator === 'string') state.separator = separator;
    state.items.add(value);
    return state;
  },
  retract(state, value) {
    state.items.remove(value);
    return state;
  },
  merge(state, later) {
    if (later.items.first !== null) state.separator = later.separator;
    state.items.addAll(later.items);
    return state;
  },
  result: ({ items, separator }) => (items.first === null ? null : items.values().join(separator)),
};

export const LISTAGG: AggregateDefinition = {
  name: 'LISTAGG',
  usage: "LISTAGG(text [, 'separator'])",
  doc: 'The values in order of arrival, joined by a comma or by the separator.',
  forms: [['CHARACTER'], ['CHARACTER', 'CHARACTER_LITERAL']],
  type: typeOfArgument,
  buffers: (_, retracts) => (retracts ? ['listagg'] : ['accDelimiter', 'concatAcc']),
  aggregator: ({ retracts }) => (retracts ? retractableConcatenation : concatenation),
};

export const SINGLE_VALUE: AggregateDefinition = {
  name: 'SINGLE_VALUE',
  usage: 'SINGLE_VALUE(x)',
  doc: 'The value of the only row. A second row fails the job.',
  forms: [['ANY']],
  type: typeOfArgument,
  buffers: () => ['value', 'count'],
  aggregator({ range }): Aggregator<Value | undefined> {
    const add = (kept: Value | undefined, value: Value): Value =>
      kept === undefined ? value : fail(aggregates.severalRowsForOneValue(range));
    return {
      takesNulls: true,
      create: () => undefined,
      add,
      retract: () => undefined,
      merge: (kept, later) => (later === undefined ? kept : add(kept, later)),
      result: (kept) => kept ?? null,
    };
  },
};
