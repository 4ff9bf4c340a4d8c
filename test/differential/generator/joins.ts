import { aggregateCalls } from './aggregates.js';
import { maybeWhere, simpleCondition } from './conditions.js';
import type { Draft, Stage } from './draft.js';
import { mostOf } from './projections.js';
import {
  aliased,
  type Domain,
  eventTimeOf,
  type Field,
  type Item,
  isNumber,
  keyAmong,
  lines,
  listOf,
  plain,
  type Relation,
  select,
  unusedName,
  WINDOW_BOUNDS,
} from './relation.js';
import type { TableName } from './tables.js';
import { aggregateWindows, alignedWindow } from './windows.js';

const PARTNERS: Record<Domain, TableName[]> = {
  order: ['orders', 'shipments'],
  customer: ['customers', 'customers', 'orders'],
  product: ['products'],
  currency: ['rates'],
};

function fieldIn({ fields }: Relation, domain: Domain): Field | undefined {
  return fields.find((field) => field.domain === domain);
}

function qualified(alias: string, fields: readonly Field[]): Field[] {
  return fields.map((field) => ({ ...field, name: `${alias}.${field.name}` }));
}

/** Columns of `a` and `b` under names of their own. Only `time`, if given, stays an event time. */
function joinedItems({ random }: Draft, left: readonly Field[], right: readonly Field[], time?: Field): Item[] {
  const items: Item[] = [];
  for (const [alias, fields] of [['a', left] as const, ['b', right] as const]) {
    for (const field of fields.length > 0 ? mostOf(random, fields) : []) {
      const taken = items.map((item) => item.field);
      const name = unusedName(field.name, taken);
      const sql = `${alias}.${field.name}${name === field.name ? '' : ` AS ${name}`}`;
      items.push({ sql, field: { ...field, name, eventTime: alias === 'a' && field === time } });
    }
  }
  return items;
}

/** A field of the input, and a table with the same values under the same name. */
function partnerOf(draft: Draft, input: Relation): { key: Field; table: Relation; tableKey: Field } | undefined {
  const key: Field | undefined = draft.random.pick(input.fields.filter(({ domain }) => domain !== undefined));
  if (key?.domain === undefined) return undefined;
  const table = draft.table(draft.random.pick(PARTNERS[key.domain]));
  const tableKey = fieldIn(table, key.domain);
  return tableKey && { key, table, tableKey };
}

export const regularJoin: Stage = (draft, input) => {
  const { random, batch } = draft;
  const partner = partnerOf(draft, input);
  if (partner === undefined) return undefined;
  const { key, table, tableKey } = partner;
  const summarized = !table.uniqueKey?.includes(tableKey.name) && random.chance(0.5);
  const summary = [plain(tableKey), ...aliased(aggregateCalls(draft, table, false), table.fields)];
  const right: Relation = summarized
    ? { ...select(summary, `FROM ${table.sql}`, `GROUP BY ${tableKey.name}`), defined: 'exact', updating: !batch }
    : table;
  const kind = random.pick([
    'JOIN',
    'JOIN',
    'JOIN',
    'INNER JOIN',
    'LEFT JOIN',
    'LEFT JOIN',
    'LEFT JOIN',
    'RIGHT JOIN',
    'FULL JOIN',
  ]);
  const others = right.fields.filter((field) => field !== tableKey);
  const extra = random.chance(0.12) ? ` AND ${simpleCondition(random, qualified('b', others))}` : '';
  const query = select(
    joinedItems(draft, input.fields, others),
    `FROM ${draft.source(input)} AS a`,
    `${kind} ${draft.source(right)} AS b ON a.${key.name} = b.${tableKey.name}${extra}`,
    maybeWhere(random, [...qualified('a', input.fields), ...qualified('b', others)], 0.25),
  );
  const updating = !batch && (input.updating || right.updating || /LEFT|RIGHT|FULL/.test(kind));
  return { ...query, updating, defined: updating ? 'final' : 'rows' };
};

/** IN and EXISTS. The event time is left out, since a join does not hold the watermark back for its rows. */
export const semiJoin: Stage = (draft, input) => {
  const { random, batch } = draft;
  const partner = partnerOf(draft, input);
  if (partner === undefined) return undefined;
  const { key, table, tableKey } = partner;
  const not = random.chance(0.3) ? 'NOT ' : '';
  const others = table.fields.filter((field) => field !== tableKey);
  const narrowed = random.chance(0.7) ? ` AND ${simpleCondition(random, qualified('b', others))}` : '';
  const test = random.chance(0.5)
    ? `${key.name} ${not}IN (SELECT ${tableKey.name} FROM ${table.sql} WHERE ${simpleCondition(random, others)})`
    : `${not}EXISTS (SELECT 1 FROM ${table.sql} AS b WHERE b.${tableKey.name} = a.${key.name}${narrowed})`;
  const fields = mostOf(
    random,
    input.fields.filter(({ eventTime }) => !eventTime),
  );
  const updating = !batch && (input.updating || not !== '');
  const sql = lines(`SELECT ${listOf(fields)}`, `FROM ${draft.source(input)} AS a`, `WHERE ${test}`);
  return { sql, fields, updating, defined: updating ? 'final' : 'rows', uniqueKey: keyAmong(input.uniqueKey, fields) };
};

function joinableByTime(input: Relation, domain: Domain): { key: Field; time: Field } | undefined {
  const [key, time] = [fieldIn(input, domain), eventTimeOf(input)];
  return key && time && input.punctual && !input.updating ? { key, time } : undefined;
}

export const intervalJoin: Stage = (draft, input) => {
  const { random } = draft;
  const left = joinableByTime(input, 'order');
  if (left === undefined) return undefined;
  const time = `a.${left.time.name}`;
  const span = `INTERVAL '${random.between(2, 6)}' MINUTE`;
  const bounds = `b.ship_time BETWEEN ${time}${random.chance(0.4) ? ` - ${span}` : ''} AND ${time} + ${span}`;
  const on = `a.${left.key.name} = b.order_id AND ${bounds}`;
  const kind = random.pick(['JOIN', 'JOIN', 'LEFT JOIN', ',']);
  // Padded rows leave after their time has passed, so only an inner join's time is safe to build on.
  const isInner = kind !== 'LEFT JOIN';
  const leftFields = input.fields.filter((field) => isInner || field !== left.time);
  const rightFields = draft.table('shipments').fields.filter(({ domain, eventTime }) => !domain && !eventTime);
  const query = select(
    joinedItems(draft, leftFields, rightFields, left.time),
    `FROM ${draft.source(input)} AS a${kind === ',' ? `, shipments AS b\nWHERE ${on}` : `\n${kind} shipments AS b ON ${on}`}`,
  );
  return { ...query, defined: 'rows', updating: false };
};

const LATEST_RATES = `SELECT currency, rate, update_time
FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY currency ORDER BY update_time DESC) AS rn
  FROM rates
)
WHERE rn = 1`;

export const temporalJoin: Stage = (draft, input) => {
  const { random, batch } = draft;
  const left = joinableByTime(input, 'currency');
  if (left === undefined || batch) return undefined;
  const throughView = random.chance(0.6);
  const rates = draft.table(throughView ? 'rates' : 'rate_versions');
  const versions = throughView ? draft.view(LATEST_RATES) : rates.sql;
  const items = joinedItems(draft, input.fields, rates.fields.filter(isNumber), left.time);
  const amount = input.fields.find(({ type }) => type === 'decimal');
  const converted =
    amount && random.chance(0.5) ? [{ sql: `a.${amount.name} * b.rate`, field: { ...amount, name: 'converted' } }] : [];
  const query = select(
    [...items, ...aliased(converted, input.fields)],
    `FROM ${draft.source(input)} AS a`,
    `${random.pick(['JOIN', 'LEFT JOIN'])} ${versions} FOR SYSTEM_TIME AS OF a.${left.time.name} AS b`,
    `  ON a.${left.key.name} = b.currency`,
    maybeWhere(random, qualified('a', input.fields), 0.15),
  );
  return { ...query, defined: 'rows', updating: false, uniqueKey: keyAmong(input.uniqueKey, query.fields) };
};

/** Joins two window aggregates, which have dealt with late rows before the inputs meet. */
export const windowJoin: Stage = (draft, input) => {
  const [key, time] = [fieldIn(input, 'customer'), eventTimeOf(input)];
  if (!input.isName || key === undefined || time === undefined) return undefined;
  const other = draft.table(input.sql === 'orders' ? 'clicks' : 'orders');
  const otherTime = eventTimeOf(other);
  if (otherTime === undefined) return undefined;
  const window = alignedWindow(draft);
  const left = aggregateWindows(draft, input, time, window, [key]);
  const right = aggregateWindows(draft, other, otherTime, window, [key]);
  const shared = [key.name, ...WINDOW_BOUNDS];
  const measures = right.fields.filter(({ name }) => !shared.includes(name));
  const query = select(
    joinedItems(draft, left.fields, measures),
    `FROM ${draft.source(left)} AS a`,
    `${draft.random.pick(['JOIN', 'JOIN', 'LEFT JOIN', 'FULL JOIN'])} ${draft.source(right)} AS b`,
    `  ON ${shared.map((name) => `a.${name} = b.${name}`).join(' AND ')}`,
  );
  return { ...query, defined: 'rows', updating: false };
};
