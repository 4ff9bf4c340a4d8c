import type { CompareMode } from '../../conformance/compare.js';

export type FieldType = 'string' | 'integer' | 'decimal' | 'double' | 'boolean' | 'timestamp' | 'date';

/** Fields of one domain hold the same values, so joining on them finds matches. */
export type Domain = 'order' | 'customer' | 'product' | 'currency';

export interface Field {
  readonly name: string;
  readonly type: FieldType;
  /** Literals near its values, so that conditions keep some rows and drop others. */
  readonly samples: readonly string[];
  /** Few distinct values: worth grouping or partitioning by. */
  readonly repeats?: boolean;
  readonly domain?: Domain;
  /** A rowtime attribute in streaming mode, and never NULL. */
  readonly eventTime?: boolean;
  /** Doubles whose sum depends on the order of adding. */
  readonly inexact?: boolean;
}

/** What Flink defines of a result: its changelog, its changelog's rows in any order, or only its final table. */
export type Defined = Exclude<CompareMode, 'error'>;

/** A table or a query, with what later stages must know to stay valid and defined. */
export interface Relation {
  readonly sql: string;
  /** Whether `sql` can follow FROM as it is: a name or a table function, and not a query. */
  readonly isName?: boolean;
  readonly fields: readonly Field[];
  /** `SELECT *` would give more than `fields`. */
  readonly hasUnlistedFields?: boolean;
  readonly defined: Defined;
  readonly updating: boolean;
  /** Names of fields that tell its rows apart. */
  readonly uniqueKey?: readonly string[];
  /** Every row is ahead of the watermark, so it cannot matter how two inputs interleave. */
  readonly punctual?: boolean;
  readonly isWindowAggregate?: boolean;
}

/** A select item. */
export interface Item {
  readonly sql: string;
  readonly field: Field;
}

export const WINDOW_BOUNDS = ['window_start', 'window_end'];

export function isNumber({ type }: Field): boolean {
  return type === 'integer' || type === 'decimal' || type === 'double';
}

export function namesOf(fields: readonly Field[]): string[] {
  return fields.map(({ name }) => name);
}

export function listOf(fields: readonly Field[]): string {
  return namesOf(fields).join(', ');
}

export function eventTimeOf({ fields }: Relation): Field | undefined {
  return fields.find(({ eventTime }) => eventTime);
}

export function weakest(...levels: Defined[]): Defined {
  return levels.includes('final') ? 'final' : levels.includes('rows') ? 'rows' : 'exact';
}

export function unusedName(wanted: string, taken: readonly Field[]): string {
  let name = wanted;
  for (let suffix = 2; namesOf(taken).includes(name); suffix++) name = `${wanted}${suffix}`;
  return name;
}

/** Gives each computed item a name that no other field has. */
export function aliased(items: readonly Item[], taken: readonly Field[]): Item[] {
  const fields = [...taken];
  return items.map(({ sql, field }) => {
    const renamed = { ...field, name: unusedName(field.name, fields) };
    fields.push(renamed);
    return { sql: `${sql} AS ${renamed.name}`, field: renamed };
  });
}

export function plain(field: Field): Item {
  return { sql: field.name, field };
}

/** A SELECT of `items`; `clauses` start at FROM, and empty ones are left out. */
export function select(items: readonly Item[], ...clauses: string[]): Pick<Relation, 'sql' | 'fields'> {
  return {
    sql: lines(`SELECT ${items.map(({ sql }) => sql).join(', ')}`, ...clauses),
    fields: items.map(({ field }) => field),
  };
}

export function lines(...parts: string[]): string {
  return parts.filter((part) => part !== '').join('\n');
}

export function keyAmong(key: readonly string[] | undefined, fields: readonly Field[]): readonly string[] | undefined {
  return key?.every((name) => namesOf(fields).includes(name)) ? key : undefined;
}
