import type { Random } from '../../support/random.js';
import type { Field, FieldType } from './relation.js';

type Tests = (random: Random, name: string, sample: () => string, field: Field) => [number, string][];

const ordered: Tests = (random, name, sample) => [
  [10, `${name} ${random.pick(['>', '>', '>=', '<', '<='])} ${sample()}`],
];

const numeric: Tests = (random, name, sample, field) => [
  ...ordered(random, name, sample, field),
  [2, `${name} BETWEEN ${field.samples[0]} AND ${field.samples.at(-1)}`],
  [1, `${name} <> ${sample()}`],
];

const TESTS: Record<FieldType, Tests> = {
  string: (random, name, sample, { samples }) => [
    [4, `${name} = ${sample()}`],
    [3, `${name} <> ${sample()}`],
    [3, `${name} IN (${random.some(samples, random.between(2, 3)).join(', ')})`],
    [1, `${name} NOT IN (${random.some(samples, 2).join(', ')})`],
    [1, `${name} LIKE '${sample().slice(1, 2)}%'`],
    [1, `${name} ${random.pick(['LIKE', 'NOT LIKE'])} '%${random.pick(['a', 'e', 'o'])}%'`],
  ],
  integer: (random, name, sample, field) => [
    ...numeric(random, name, sample, field),
    [1, `${name} = ${sample()}`],
    [1, `MOD(${name}, 2) = 0`],
  ],
  decimal: numeric,
  double: numeric,
  boolean: (random, name) => [[10, random.pick([name, `NOT ${name}`, `${name} = TRUE`, `${name} IS NOT TRUE`])]],
  timestamp: ordered,
  date: ordered,
};

export function simpleCondition(random: Random, fields: readonly Field[]): string {
  const field = random.weighted(fields.map((one) => [one.type === 'timestamp' ? 1 : 3, one] as const));
  const { name, type, samples } = field;
  if (random.chance(0.12)) return `${name} IS ${random.chance(0.8) ? 'NOT ' : ''}NULL`;
  return random.weighted(TESTS[type](random, name, () => random.pick(samples), field));
}

export function condition(random: Random, fields: readonly Field[]): string {
  const term = (): string => simpleCondition(random, fields);
  return random.weighted<() => string>([
    [24, term],
    [6, () => `${term()} AND ${term()}`],
    [3, () => `(${term()} OR ${term()})`],
    [1, () => `NOT (${term()})`],
    [1, () => `(${term()} OR ${term()}) AND ${term()}`],
  ])();
}

/** A WHERE clause, or nothing. */
export function maybeWhere(random: Random, fields: readonly Field[], probability: number): string {
  return random.chance(probability) ? `WHERE ${condition(random, fields)}` : '';
}
