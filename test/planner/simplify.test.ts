import fc from 'fast-check';
import { expect, test } from 'vitest';
import { simplifyCondition, simplifyExpression } from '../../src/planner/simplify/index.js';
import { clausesOf, pullFactors } from '../../src/planner/simplify/normal-form.js';
import { expandSearches } from '../../src/planner/simplify/search.js';
import { compileExpression } from '../../src/sql/compile.js';
import { allOf, columnRefs, constant } from '../../src/sql/expression.js';
import { bindCall } from '../../src/sql/functions/index.js';
import { BOOLEAN, INT, nullable } from '../../src/sql/types.js';

const [x, y, flag] = columnRefs([nullable(INT), nullable(INT), nullable(BOOLEAN)].map((type) => ({ name: '', type })));
const ROWS = [null, 0, 1, 2, 3].flatMap((a) => [null, 1, 2].flatMap((b) => [null, true, false].map((c) => [a, b, c])));

const bound = (name) => (args) => bindCall(name, args, undefined);
const calls = (names, operands) => fc.constantFrom(...names).chain((name) => operands.map(bound(name)));
const literal = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: 0, max: 3 }).map((value) => constant(value, INT)) },
  { weight: 1, arbitrary: fc.constant(constant(null, INT)) },
  { weight: 2, arbitrary: fc.constant(constant(15, { name: 'DECIMAL', precision: 2, scale: 1, nullable: false })) },
);

const { condition } = fc.letrec((tie) => ({
  number: fc.oneof(
    { maxDepth: 2, depthIdentifier: 'depth' },
    { weight: 6, arbitrary: fc.constantFrom(x, x, y) },
    calls(['+', '*', 'COALESCE'], fc.tuple(tie('number'), literal)),
    fc.tuple(tie('condition'), literal, tie('number')).map(bound('CASE')),
  ),
  condition: fc.oneof(
    { maxDepth: 4, depthIdentifier: 'depth' },
    {
      weight: 3,
      arbitrary: calls(
        ['=', '<>', '<', '<=', '>', '>='],
        fc.tuple(tie('number'), fc.oneof(literal, literal, tie('number'))),
      ),
    },
    fc.constant(flag),
    calls(['IS NULL', 'IS NOT NULL'], fc.tuple(tie('number'))),
    { weight: 4, arbitrary: calls(['AND', 'OR'], fc.array(tie('condition'), { minLength: 2, maxLength: 3 })) },
    calls(['NOT', 'IS TRUE', 'IS NOT TRUE', 'IS FALSE', 'IS NOT FALSE', 'IS NULL'], fc.tuple(tie('condition'))),
    fc.tuple(tie('condition'), tie('condition'), tie('condition')).map(bound('CASE')),
  ),
}));

const valuesOf = (expr, rows = ROWS) =>
  rows.map(compileExpression(expr, { timeZone: 'UTC', now: () => 0, watermark: () => null }));
const keptBy = (expr, rows = ROWS) => valuesOf(expr, rows).map((value) => value === true);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: Number(process.env.RUNS ?? 600) });

test('a simplified expression has the same value for every row, NULL included', () => {
  holds(condition, fc.constantFrom({}, { timeZone: 'UTC' }), (expr, knowledge) => {
    const simple = simplifyExpression(expr, knowledge);
    expect(valuesOf(simple)).toEqual(valuesOf(expr));
    expect(valuesOf(expandSearches(simple))).toEqual(valuesOf(expr));
  });
});

test('a simplified condition keeps the same rows, in each of its forms', () => {
  holds(condition, (expr) => {
    const simple = simplifyCondition(expr, { timeZone: 'UTC' });
    for (const form of [simple, pullFactors(simple), allOf(clausesOf(expandSearches(simple)))]) {
      expect(keptBy(form)).toEqual(keptBy(expr));
    }
  });
});

test('what is known of the rows changes no value for the rows of which it is true', () => {
  holds(condition, condition, (known, expr) => {
    const rows = ROWS.filter((row) => keptBy(known, [row])[0]);
    const knowledge = { timeZone: 'UTC', predicates: clausesOf(known) };
    expect(valuesOf(simplifyExpression(expr, knowledge), rows)).toEqual(valuesOf(expr, rows));
  });
});
