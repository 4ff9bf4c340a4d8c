import type { Random } from '../../support/random.js';
import { groupKeys } from './aggregates.js';
import { maybeWhere, simpleCondition } from './conditions.js';
import { type Draft, parenthesized, type Stage } from './draft.js';
import { mostOf } from './projections.js';
import {
  type Field,
  isNumber,
  keyAmong,
  lines,
  listOf,
  namesOf,
  type Relation,
  unusedName,
  WINDOW_BOUNDS,
} from './relation.js';

interface SortKey {
  readonly field: Field;
  readonly direction: string;
}

export interface Ranking {
  readonly partition: readonly Field[];
  /** Each names its field, or is `PROCTIME()`. */
  readonly order: readonly SortKey[];
  readonly top: number;
  readonly rankFunction?: string;
}

const PROCTIME: Field = { name: 'PROCTIME()', type: 'timestamp', samples: [] };

function orderBy(order: readonly SortKey[]): string {
  return `ORDER BY ${order.map(({ field, direction }) => `${field.name}${direction}`).join(', ')}`;
}

/** A measure where there is one, mostly descending, and now and then a second key. */
export function sortKeys(random: Random, candidates: readonly Field[]): SortKey[] {
  const numbers = candidates.filter(isNumber);
  const first = random.pick(numbers.length > 0 && random.chance(0.9) ? numbers : candidates);
  const nulls = random.chance(0.05) ? random.pick([' NULLS FIRST', ' NULLS LAST']) : '';
  const more = random.some(
    candidates.filter((field) => field !== first),
    random.chance(0.2) ? 1 : 0,
  );
  return [
    { field: first, direction: random.pick([' DESC', ' DESC', ' DESC', ' DESC', ' DESC', ' ASC', '']) + nulls },
    ...more.map((field) => ({ field, direction: random.pick([' ASC', '', ' DESC']) })),
  ];
}

/**
 * Flink breaks ties by arrival. Where that order is undefined, the unique key joins the sort keys or, failing that, only
 * the columns that tied rows share may be shown.
 */
function settleTies(input: Relation, { partition, order }: Ranking): { order: SortKey[]; visible: readonly Field[] } {
  if (input.defined === 'exact') return { order: [...order], visible: input.fields };
  const shared = namesOf([...partition, ...order.map(({ field }) => field)]);
  const { fields, uniqueKey } = input;
  if (!uniqueKey) return { order: [...order], visible: fields.filter(({ name }) => shared.includes(name)) };
  const breakers = fields.filter(({ name }) => uniqueKey.includes(name) && !shared.includes(name));
  return { order: [...order, ...breakers.map((field) => ({ field, direction: '' }))], visible: fields };
}

function boundOn(random: Random, rank: string, top: number): string {
  if (top === 1) return random.pick([...Array(8).fill(`${rank} = 1`), `${rank} <= 1`, `${rank} < 2`]);
  return random.weighted([
    [15, `${rank} <= ${top}`],
    [2, `${rank} < ${top + 1}`],
    [1, `${rank} BETWEEN 1 AND ${top}`],
    [1, `${rank} = ${top}`],
    [1, `${rank} > 1 AND ${rank} <= ${top}`],
  ]);
}

/** The ROW_NUMBER pattern, in one of the ways that people write it. */
export function ranked(
  draft: Draft,
  input: Relation,
  ranking: Ranking,
): Pick<Relation, 'sql' | 'fields' | 'uniqueKey'> {
  const { random } = draft;
  const { partition, top, rankFunction = 'ROW_NUMBER' } = ranking;
  const sharesRanks = rankFunction !== 'ROW_NUMBER';
  const { order, visible } = sharesRanks ? { order: ranking.order, visible: input.fields } : settleTies(input, ranking);
  const call = `${rankFunction}() OVER (${partition.length > 0 ? `PARTITION BY ${listOf(partition)} ` : ''}${orderBy(order)})`;
  const name = unusedName(random.pick(['rn', 'rn', 'rn', 'row_num']), input.fields);
  const rank: Field = { name, type: 'integer', samples: ['1', '2'], repeats: top > 1 };
  const chosen = mostOf(random, visible);
  const shown = [...partition.filter((field) => !chosen.includes(field) && random.chance(0.8)), ...chosen];
  const from = lines(`FROM ${draft.source(input)}`, maybeWhere(random, input.fields, 0.15));
  const result = (sql: string, fields: readonly Field[]): Pick<Relation, 'sql' | 'fields' | 'uniqueKey'> => {
    const ownKey = sharesRanks ? undefined : [...namesOf(partition), ...(top > 1 ? [name] : [])];
    return { sql, fields, uniqueKey: keyAmong(ownKey, fields) ?? keyAmong(input.uniqueKey, fields) };
  };

  if (random.chance(0.08)) {
    const bound = top === 1 ? '= 1' : `<= ${top}`;
    return result(lines(`SELECT ${listOf(shown)}`, from, `QUALIFY ${call} ${bound}`), shown);
  }
  const star = visible === input.fields && random.chance(0.6);
  const inner = {
    ...input,
    isName: false,
    sql: lines(`SELECT ${star ? '*' : listOf(shown)}, ${call} AS ${name}`, from),
  };
  const source = random.chance(0.6) ? parenthesized(inner.sql) + random.pick(['', '', ' AS t']) : draft.source(inner);
  const extra = random.chance(0.12) ? ` AND ${simpleCondition(random, shown)}` : '';
  const rest = lines(`FROM ${source}`, `WHERE ${boundOn(random, name, top)}${extra}`);
  if (random.chance(star && input.hasUnlistedFields ? 0 : 0.15))
    return result(`SELECT *\n${rest}`, [...(star ? input.fields : shown), rank]);
  const fields = random.chance(top > 1 ? 0.55 : 0.05) ? [...shown, rank] : shown;
  return result(`SELECT ${listOf(fields)}\n${rest}`, fields);
}

/** By a timestamp with no watermark this plans as a Top-1, as it often does for students. */
export const deduplicate: Stage = (draft, input) => {
  const { random, batch } = draft;
  const time = input.fields.find(({ type, name }) => type === 'timestamp' && !WINDOW_BOUNDS.includes(name));
  const partition = groupKeys(draft, input, random.pick([1, 1, 1, 2])).filter((field) => field !== time);
  if (time === undefined || partition.length === 0) return undefined;
  const keepsLast = random.chance(0.6);
  const direction = keepsLast ? ' DESC' : random.pick([' ASC', ' ASC', '']);
  const byArrival = input.defined === 'exact' && !input.updating && random.chance(0.1);
  const query = ranked(draft, input, { partition, order: [{ field: byArrival ? PROCTIME : time, direction }], top: 1 });
  if (batch) return { ...query, ...draft.updatesOf(input) };
  // By processing time, whether an identical row gives a -U/+U pair depends on the clock.
  if (byArrival) return { ...query, defined: keepsLast ? 'final' : 'exact', updating: keepsLast };
  const insertOnly = time.eventTime && !keepsLast && !input.updating && input.defined === 'exact';
  if (insertOnly) return { ...query, defined: 'exact', updating: false, punctual: input.punctual };
  return { ...query, ...draft.updatesOf(input) };
};

export const topN: Stage = (draft, input) => {
  const { random, batch } = draft;
  const partition = groupKeys(draft, input, random.pick([0, 1, 1, 1, 1, 1, 1, 2]));
  const candidates = input.fields.filter((field) => !partition.includes(field));
  if (candidates.length === 0 || input.uniqueKey?.length === 0) return undefined;
  const rankFunction = batch && random.chance(0.3) ? random.pick(['RANK', 'DENSE_RANK']) : undefined;
  const ranking = {
    partition,
    order: sortKeys(random, candidates),
    top: random.pick([1, 2, 2, 3, 3, 3, 5]),
    rankFunction,
  };
  return { ...ranked(draft, input, ranking), ...draft.updatesOf(input) };
};

/** ORDER BY with LIMIT or, in batch mode, also without. Only a query's last stage. */
export const sort: Stage = (draft, input) => {
  const { random, batch } = draft;
  const { order, visible } = settleTies(input, { partition: [], order: sortKeys(random, input.fields), top: 0 });
  const fields = random.chance(0.5) ? visible : mostOf(random, visible);
  const offset = random.chance(0.1) ? ` OFFSET ${random.between(1, 2)}` : '';
  const limit = batch && random.chance(0.55) ? '' : `LIMIT ${random.between(2, 5)}${offset}`;
  const sql = lines(`SELECT ${listOf(fields)}`, `FROM ${draft.source(input)}`, orderBy(order), limit);
  return batch ? { sql, fields, defined: 'exact', updating: false } : { sql, fields, ...draft.updatesOf(input) };
};
