import type { Value } from '../values.js';
import type { Aggregator } from './definition.js';

interface Seen<State> {
  readonly copies: Map<Value, number>;
  option: Value;
  inner: State;
}

/** Counts the copies of each value, and feeds `aggregator` on the first to come and the last to go. */
export function overDistinctValues<State>(aggregator: Aggregator<State>): Aggregator<Seen<State>> {
  function addCopies(seen: Seen<State>, value: Value, count: number, option: Value): Seen<State> {
    const before = seen.copies.get(value) ?? 0;
    seen.copies.set(value, before + count);
    seen.option = option;
    if (before === 0) seen.inner = aggregator.add(seen.inner, value, option);
    return seen;
  }
  return {
    create: () => ({ copies: new Map(), option: null, inner: aggregator.create() }),
    add: (seen, value, option) => addCopies(seen, value, 1, option),
    retract(seen, value) {
      const before = seen.copies.get(value) ?? 0;
      if (before > 1) seen.copies.set(value, before - 1);
      else if (seen.copies.delete(value) && aggregator.retract) seen.inner = aggregator.retract(seen.inner, value);
      return seen;
    },
    merge(seen, later) {
      for (const [value, count] of later.copies) addCopies(seen, value, count, later.option);
      return seen;
    },
    result: (seen) => aggregator.result(seen.inner),
  };
}
