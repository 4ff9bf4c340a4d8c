import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Accumulators } from '../../src/runtime/accumulators.js';
import { keySelector } from '../../src/runtime/keys.js';
import { Timers } from '../../src/runtime/timers.js';
import { mergeWatermarks } from '../../src/runtime/watermarks.js';
import { aggregateType } from '../../src/sql/aggregates/index.js';
import { INT, nullable, STRING } from '../../src/sql/types.js';

test('keys of several columns keep NULL, empty text and look-alike text apart', () => {
  const texts = [null, '', 'null', 'null,', ',', '0:', '1:a', 'a'];
  const rows = texts.flatMap((a) => texts.map((b) => [a, b]));
  expect(new Set(rows.map(keySelector([0, 1]))).size).toBe(rows.length);
});

test('a row keeps its key however many other keys have been seen', () => {
  const keyOf = keySelector([0, 1, 2]);
  const first = keyOf([1, 'a', null]);
  const others = Array.from({ length: 5000 }, (_, n) => keyOf([n, 'b', n % 2 === 0]));
  expect(new Set(others).size).toBe(others.length);
  expect(keyOf([1, 'a', null])).toBe(first);
});

test("equal times fire in the order of Flink's heap, and a removed timer does not fire", () => {
  const timers = new Timers();
  const added = ['a', 'b', 'c', 'd', 'e'].map((name) => timers.add(1, name));
  timers.add(2, 'later');
  timers.remove(added[2]);
  const fired = [];
  timers.fire(1, (name) => fired.push(name));
  expect(fired).toEqual(['a', 'e', 'd', 'b']);
  expect(timers.size).toBe(1);
});

test('several inputs advance with the slowest', () => {
  const seen = [];
  const [left, right] = mergeWatermarks(2, (time) => seen.push(time));
  left(5);
  right(3);
  right(9);
  left(Infinity);
  right(Infinity);
  expect(seen).toEqual([3, 5, 9, Infinity]);
});

test.each([false, true])('merging equals adding in order, and spares its argument (retracts: %s)', (retracts) => {
  const columns = [INT, STRING].map((type) => ({ name: 'x', type: nullable(type) }));
  const names = ['COUNT', 'SUM', '$SUM0', 'AVG', 'MIN', 'MAX', 'FIRST_VALUE', 'LAST_VALUE', 'LISTAGG'];
  const calls = names.flatMap((name) => {
    const column = name === 'LISTAGG' ? 1 : 0;
    const type = aggregateType(name, [columns[column].type], { grouped: false });
    return [false, true].map((distinct) => ({ name, args: [column], distinct, type, retracts }));
  });
  const accumulators = new Accumulators(calls, columns);
  const stateOf = (rows) => {
    const state = accumulators.create();
    for (const row of rows) accumulators.add(state, row);
    return state;
  };
  const rows = fc.array(fc.tuple(fc.option(fc.integer({ min: -3, max: 3 })), fc.option(fc.constantFrom('a', 'b', ''))));
  const property = fc.property(rows, rows, (first, second) => {
    const merged = accumulators.create();
    const parts = [stateOf(first), stateOf(second)];
    for (const part of parts) accumulators.merge(merged, part);
    expect(accumulators.results(merged)).toEqual(accumulators.results(stateOf([...first, ...second])));
    expect(accumulators.results(parts[0])).toEqual(accumulators.results(stateOf(first)));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
