import type { Random } from '../../support/random.js';
import { simpleCondition } from './conditions.js';
import { type Field, type FieldType, type Item, isNumber } from './relation.js';

type Forms = (random: Random, field: Field, others: readonly Field[]) => Item[];

/** A computed value that is near enough to `like` for the same samples to serve. */
function similar(sql: string, name: string, like: Field, type = like.type): Item {
  return { sql, field: { name, type, samples: like.samples, repeats: like.repeats, inexact: type === 'double' } };
}

function label(sql: string, name: string, ...samples: string[]): Item {
  return { sql, field: { name, type: 'string', samples, repeats: true } };
}

function smallInteger(sql: string, name: string): Item {
  return { sql, field: { name, type: 'integer', samples: ['1', '3', '5'], repeats: true } };
}

const numeric: Forms = (random, field, others) => {
  const { name, type, samples } = field;
  const other = random.pick(others.filter(isNumber));
  const wider = (['double', 'decimal', 'integer'] as const).find((kind) => kind === type || kind === other.type);
  const [low, high] = [samples[0], samples.at(-1)];
  const bands = `WHEN ${name} >= ${high} THEN 'high' WHEN ${name} > ${low} THEN 'medium' ELSE 'low'`;
  return [
    similar(`${name} ${random.pick(['+ 1', '- 10', '* 2', '* 100', '/ 2', '/ 3'])}`, 'adjusted', field),
    similar(`${name} ${random.pick(['*', '*', '+', '-'])} ${other.name}`, 'combined', field, wider),
    similar(`${name} * ${random.pick(['1.1', '0.5'])}`, 'scaled', field, type === 'double' ? type : 'decimal'),
    similar(`COALESCE(${name}, 0)`, 'filled', field),
    similar(`${random.pick(['ABS', 'FLOOR', 'CEIL'])}(${name})`, 'whole', field),
    similar(`ROUND(${name} / 3.0, ${random.between(0, 2)})`, 'third', field, type === 'double' ? type : 'decimal'),
    similar(`CASE WHEN ${simpleCondition(random, others)} THEN ${name} ELSE 0 END`, 'counted', field),
    random.pick([
      similar(`CAST(${name} AS DOUBLE)`, 'approx', field, 'double'),
      similar(`CAST(${name} AS ${random.pick(['INT', 'BIGINT'])})`, 'units', field, 'integer'),
      similar(`CAST(${name} AS DECIMAL(12, 1))`, 'rounded', field, 'decimal'),
      label(`CAST(${name} AS STRING)`, 'shown', "'2'", "'500'"),
    ]),
    label(`CASE ${bands} END`, 'band', "'high'", "'low'"),
  ];
};

const FORMS: Record<FieldType, Forms> = {
  integer: (random, field, others) => [
    ...numeric(random, field, others),
    smallInteger(random.pick([`MOD(${field.name}, 3)`, `${field.name} % 4`]), 'bucket'),
  ],
  decimal: numeric,
  double: numeric,
  string: (random, field, others) => {
    const { name, samples } = field;
    const other = random.pick(others.filter(({ type }) => type === 'string')).name;
    return [
      similar(`${random.pick(['UPPER', 'LOWER', 'TRIM'])}(${name})`, 'cleaned', field),
      similar(random.pick([`CONCAT(${name}, '-', ${other})`, `${name} || '/' || ${other}`]), 'tag', field),
      similar(`${random.pick(['COALESCE', 'IFNULL'])}(${name}, ${random.pick(["'none'", "'없음'"])})`, 'known', field),
      similar(random.pick([`SUBSTRING(${name}, 1, 2)`, `REPLACE(${name}, 'a', '_')`]), 'part', field),
      similar(`NULLIF(${name}, ${random.pick(samples)})`, 'masked', field),
      label(`CASE ${name} WHEN ${random.pick(samples)} THEN 'this' ELSE 'other' END`, 'kind', "'this'", "'other'"),
      smallInteger(`CHAR_LENGTH(${name})`, 'len'),
      label(`IF(${simpleCondition(random, others)}, 'yes', 'no')`, 'answer', "'yes'", "'no'"),
    ];
  },
  timestamp: (random, field) => [
    label(`DATE_FORMAT(${field.name}, 'HH:mm')`, 'hhmm', "'09:02'", "'09:05'"),
    smallInteger(random.pick([`MINUTE(${field.name})`, `EXTRACT(MINUTE FROM ${field.name})`]), 'mins'),
    smallInteger(`TIMESTAMPDIFF(MINUTE, ${field.samples[0]}, ${field.name})`, 'elapsed'),
    similar(`FLOOR(${field.name} TO MINUTE)`, 'floored', { ...field, repeats: true }),
    similar(`${field.name} + INTERVAL ${random.pick(["'30' SECOND", "'1' HOUR"])}`, 'due', field),
    {
      sql: `CAST(${field.name} AS DATE)`,
      field: { name: 'dt', type: 'date', samples: ["DATE '2026-03-01'"], repeats: true },
    },
  ],
  date: (_random, { name }) => [smallInteger(`DAYOFMONTH(${name})`, 'dom')],
  boolean: (_random, { name }) => [smallInteger(`CASE WHEN ${name} THEN 1 ELSE 0 END`, 'flag')],
};

/** A computed select item, not yet aliased. One in six is a function of another. */
export function expression(random: Random, fields: readonly Field[], field = random.pick(fields)): Item {
  const inner = random.pick(FORMS[field.type](random, field, fields));
  if (!random.chance(1 / 6)) return inner;
  const operand = { ...inner.field, name: /^\w+\([^()]*\)$/.test(inner.sql) ? inner.sql : `(${inner.sql})` };
  return random.pick(FORMS[operand.type](random, operand, [...fields, operand]));
}
