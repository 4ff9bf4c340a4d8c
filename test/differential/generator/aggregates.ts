import { condition, maybeWhere, simpleCondition } from './conditions.js';
import type { Draft, Stage } from './draft.js';
import { expression } from './expressions.js';
import { aliased, type Field, type Item, isNumber, listOf, namesOf, plain, type Relation, select } from './relation.js';

function count(sql: string, name: string): Item {
  return { sql, field: { name, type: 'integer', samples: ['1', '2', '3'] } };
}

function measure(sql: string, name: string, { type, samples }: Field): Item {
  return { sql, field: { name, type, samples, inexact: type === 'double' } };
}

/** The fields whose sum is the same in whatever order Flink may add them. */
export function summable({ fields, defined }: Relation): Field[] {
  return fields.filter((field) => isNumber(field) && (defined === 'exact' || !field.inexact));
}

/** One to three different aggregate calls, not yet aliased. Those that depend on arrival order need `arrivalOrder`. */
export function aggregateCalls({ random }: Draft, input: Relation, arrivalOrder: boolean): Item[] {
  const fields = input.fields.filter(({ name }) => !name.startsWith('window_'));
  const call = (): Item => {
    if (fields.length === 0) return count('COUNT(*)', 'cnt');
    const any = random.pick(fields);
    const number: Field | undefined = random.pick(summable(input));
    const extreme = number !== undefined && random.chance(0.7) ? number : any;
    const test = simpleCondition(random, fields);
    const choices: [number, Item][] = [
      [14, count('COUNT(*)', 'cnt')],
      [2, count(`COUNT(${any.name})`, 'present')],
      [4, count(`COUNT(DISTINCT ${any.name})`, 'kinds')],
      [2, count(`COUNT(*) FILTER (WHERE ${test})`, 'matching')],
      [2, count(`SUM(CASE WHEN ${test} THEN 1 ELSE 0 END)`, 'hits')],
      [6, measure(`MAX(${extreme.name})`, 'highest', extreme)],
      [4, measure(`MIN(${extreme.name})`, 'lowest', extreme)],
    ];
    if (number !== undefined) {
      const factor = random.pick(summable(input));
      const wider = number.type === 'integer' || factor.type === 'double' ? factor : number;
      choices.push(
        [16, measure(`SUM(${number.name})`, 'total', number)],
        [5, measure(`AVG(${number.name})`, 'mean', number)],
        [2, measure(`SUM(${number.name} * ${factor.name})`, 'revenue', wider)],
        [1, measure(`ROUND(AVG(${number.name}), 1)`, 'about', number)],
        [1, measure(`SUM(${number.name}) / COUNT(*)`, 'per_row', number)],
      );
    }
    if (arrivalOrder && (any.type === 'string' || isNumber(any))) {
      choices.push([2, measure(`${random.pick(['FIRST_VALUE', 'LAST_VALUE'])}(${any.name})`, 'seen', any)]);
      if (any.type === 'string') choices.push([1, measure(`LISTAGG(${any.name})`, 'listed', any)]);
    }
    return random.weighted(choices);
  };
  const calls = Array.from({ length: random.pick([1, 1, 2, 2, 3]) }, call);
  return [...new Map(calls.map((item) => [item.sql, item])).values()];
}

/** Up to `count` fields worth grouping by. They never make up the whole unique key, which would leave one row a group. */
export function groupKeys({ random }: Draft, { fields, uniqueKey }: Relation, count: number): Field[] {
  const keys = random.some(
    fields.filter(({ repeats }) => repeats),
    count,
  );
  return uniqueKey?.every((name) => namesOf(keys).includes(name)) ? keys.slice(1) : keys;
}

export function maybeHaving({ random }: Draft, calls: readonly Item[], probability: number): string {
  const { sql, field } = random.pick(calls);
  return random.chance(probability) ? `HAVING ${simpleCondition(random, [{ ...field, name: sql }])}` : '';
}

export const groupBy: Stage = (draft, input) => {
  const { random } = draft;
  const columns = groupKeys(draft, input, random.pick([0, 1, 1, 1, 1, 1, 2, 2, 2, 2]));
  const computed = random.chance(0.2) ? [expression(random, input.fields)].filter(({ field }) => field.repeats) : [];
  const calls = aggregateCalls(draft, input, input.defined === 'exact');
  const items = [...columns.map(plain), ...aliased([...computed, ...calls], input.fields)];
  const keys = [...namesOf(columns), ...computed.map(({ sql }) => sql)];
  const query = select(
    items,
    `FROM ${draft.source(input)}`,
    maybeWhere(random, input.fields, 0.25),
    keys.length > 0 ? `GROUP BY ${keys.join(', ')}` : '',
    maybeHaving(draft, calls, keys.length > 0 ? 0.15 : 0),
  );
  return { ...query, ...draft.updatesOf(input), uniqueKey: namesOf(query.fields.slice(0, keys.length)) };
};

export const distinct: Stage = (draft, input) => {
  const { random } = draft;
  const fields = groupKeys(draft, input, random.between(1, 2));
  if (fields.length === 0) return undefined;
  const where = random.chance(0.3) ? `\nWHERE ${condition(random, input.fields)}` : '';
  const sql = `SELECT DISTINCT ${listOf(fields)}\nFROM ${draft.source(input)}${where}`;
  return { sql, fields, ...draft.updatesOf(input), uniqueKey: namesOf(fields) };
};
