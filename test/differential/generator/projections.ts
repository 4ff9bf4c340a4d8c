import type { Random } from '../../support/random.js';
import { condition, maybeWhere } from './conditions.js';
import type { Stage } from './draft.js';
import { expression } from './expressions.js';
import { aliased, type Field, keyAmong, lines, listOf, namesOf, plain, select, weakest } from './relation.js';

/** Most of the fields, usually in their own order. */
export function mostOf(random: Random, fields: readonly Field[]): Field[] {
  const kept = fields.filter(() => random.chance(0.7));
  if (kept.length === 0) return [random.pick(fields)];
  return random.chance(0.2) ? random.some(kept, kept.length) : kept;
}

export const filter: Stage = (draft, input) => {
  const { random } = draft;
  const star = random.chance(0.3);
  const fields = star ? input.fields : mostOf(random, input.fields);
  const where = `WHERE ${condition(random, input.fields)}`;
  const sql = lines(`SELECT ${star ? '*' : listOf(fields)}`, `FROM ${draft.source(input)}`, where);
  return { ...input, sql, isName: false, fields, uniqueKey: keyAmong(input.uniqueKey, fields) };
};

export const compute: Stage = (draft, input) => {
  const { random } = draft;
  const kept = mostOf(random, input.fields);
  const computed = Array.from({ length: random.pick([1, 1, 2, 3]) }, () => expression(random, input.fields));
  const items = [...kept.map(plain), ...aliased(computed, input.fields)];
  const query = select(items, `FROM ${draft.source(input)}`, maybeWhere(random, input.fields, 0.4));
  return { ...input, ...query, isName: false, uniqueKey: keyAmong(input.uniqueKey, kept) };
};

/** The event time is left out, since the two branches' watermarks race. */
export const union: Stage = (draft, input) => {
  const { random, batch } = draft;
  const timeless = input.fields.filter(({ eventTime }) => !eventTime);
  if (timeless.length === 0) return undefined;
  const fields = mostOf(random, timeless);
  const name = draft.name(input);
  const branch = (): string => `SELECT ${listOf(fields)} FROM ${name} WHERE ${condition(random, input.fields)}`;
  const all = random.chance(0.7);
  const updating = !batch && (input.updating || !all);
  return {
    sql: lines(branch(), all ? 'UNION ALL' : 'UNION', branch()),
    fields,
    updating,
    defined: weakest(input.defined, updating ? 'final' : 'rows'),
    uniqueKey: all ? undefined : namesOf(fields),
  };
};
