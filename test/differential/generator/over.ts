import { groupKeys, summable } from './aggregates.js';
import { maybeWhere } from './conditions.js';
import type { Stage } from './draft.js';
import { mostOf } from './projections.js';
import { aliased, eventTimeOf, type Field, type Item, keyAmong, listOf, plain, select, weakest } from './relation.js';

export const overAggregate: Stage = (draft, input) => {
  const { random, batch } = draft;
  const time = eventTimeOf(input);
  const number: Field | undefined = random.pick(summable(input));
  if (time === undefined || number === undefined || input.updating) return undefined;
  const keys = groupKeys(draft, input, random.pick([0, 1, 1, 1]));
  // A ROWS frame and LAG tell rows of equal time apart, which takes a defined arrival order or a second sort key.
  const breakers = batch && input.uniqueKey ? input.uniqueKey.filter((name) => name !== time.name) : undefined;
  const byRows = (input.defined === 'exact' || breakers !== undefined) && random.chance(0.6);
  const lags = byRows && random.chance(0.25);
  // In batch mode, Flink fails to compile its own code for this frame.
  const lastMinutes = ` RANGE BETWEEN INTERVAL '${random.between(1, 5)}' MINUTE PRECEDING AND CURRENT ROW`;
  const frames = byRows
    ? [
        ` ROWS BETWEEN ${random.between(1, 3)} PRECEDING AND CURRENT ROW`,
        ' ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW',
      ]
    : ['', ...(batch ? [] : [lastMinutes])];
  const order = [time.name, ...(byRows ? (breakers ?? []) : [])].join(', ');
  const window = `(${keys.length > 0 ? `PARTITION BY ${listOf(keys)} ` : ''}ORDER BY ${order}${lags ? '' : random.pick(frames)})`;
  const functions = lags
    ? [batch && random.chance(0.4) ? 'LEAD' : 'LAG']
    : random.some(['SUM', 'SUM', 'COUNT', 'AVG', 'MAX', 'MIN'], random.between(1, 2));
  const named = !lags && random.chance(0.2);
  const calls = [...new Set(functions)].map(
    (name): Item => ({
      sql: `${name}(${name === 'COUNT' ? '*' : number.name}) OVER ${named ? 'w' : window}`,
      field: {
        name: `${name.toLowerCase()}_so_far`,
        type: name === 'COUNT' ? 'integer' : number.type,
        samples: name === 'COUNT' ? ['1', '2'] : number.samples,
        inexact: number.type === 'double',
      },
    }),
  );
  const query = select(
    [...mostOf(random, input.fields).map(plain), ...aliased(calls, input.fields)],
    `FROM ${draft.source(input)}`,
    maybeWhere(random, input.fields, 0.15),
    named ? `WINDOW w AS ${window}` : '',
  );
  const defined = weakest(input.defined, keys.length > 0 ? 'rows' : 'exact');
  return { ...query, defined, updating: false, uniqueKey: keyAmong(input.uniqueKey, query.fields) };
};
