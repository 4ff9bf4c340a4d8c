import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SortedList } from '../../src/sql/sorted-list.js';

const byKey = (a, b) => a.key - b.key;

test('agrees with a stably sorted array, through growth to three levels and back to nothing', () => {
  const keys = fc.sample(fc.integer({ min: 0, max: 400 }), { seed: 1, numRuns: 6000 });
  const list = new SortedList(byKey);
  const model = [];
  const wrong = [];
  keys.forEach((key, id) => {
    const position = model.findLastIndex((item) => item.key <= key) + 1;
    model.splice(position, 0, { key, id });
    if (list.insert({ key, id }) !== position) wrong.push(`insert ${id}`);
  });
  expect(list.slice()).toEqual(model);
  expect(list.slice(2040, 2200)).toEqual(model.slice(2040, 2200));
  for (const key of keys) {
    const position = model.findIndex((item) => item.key === key);
    model.splice(position, 1);
    if (list.remove({ key }) !== position || list.at(position)?.id !== model[position]?.id) wrong.push(`remove ${key}`);
  }
  expect(wrong).toEqual([]);
  expect(list.size).toBe(0);
});

test('removes nothing when the item is absent', () => {
  const list = new SortedList(byKey);
  list.insert({ key: 2 });
  expect([list.remove({ key: 1 }), list.remove({ key: 3 }), list.size]).toEqual([-1, -1, 1]);
});
