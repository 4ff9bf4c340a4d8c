import type { Random } from '../../support/random.js';
import { lines, type Relation } from './relation.js';
import { TABLES, type TableName } from './tables.js';

export type Nesting = 'subquery' | 'cte' | 'view';

/** Builds on a relation, or gives undefined where the result would be invalid or undefined. */
export type Stage = (draft: Draft, input: Relation) => Relation | undefined;

/** One script while it is being written: the tables, views and CTEs that its stages have called for. */
export class Draft {
  readonly tables = new Set<TableName>();
  private readonly views: string[] = [];
  private readonly ctes: string[] = [];

  constructor(
    readonly random: Random,
    readonly batch: boolean,
    private readonly nesting: Nesting,
  ) {}

  table(name: TableName): Relation {
    this.tables.add(name);
    const { columns, uniqueKey, punctual } = TABLES[name];
    const defined = this.batch ? 'rows' : 'exact';
    return { sql: name, isName: true, fields: columns, defined, updating: false, uniqueKey, punctual };
  }

  /** The relation as it stands after FROM or JOIN. */
  source(relation: Relation): string {
    return relation.isName || this.nesting !== 'subquery' ? this.name(relation) : parenthesized(relation.sql);
  }

  /** For where a subquery cannot stand. */
  name({ sql, isName }: Pick<Relation, 'sql' | 'isName'>): string {
    if (isName) return sql;
    if (this.nesting !== 'cte') return this.view(sql);
    const name = `step${this.ctes.length + 1}`;
    this.ctes.push(`${name} AS ${parenthesized(sql)}`);
    return name;
  }

  /** `sql` must not read a CTE. */
  view(sql: string): string {
    const name = `view${this.views.length + 1}`;
    this.views.push(`CREATE ${this.random.chance(0.3) ? 'TEMPORARY ' : ''}VIEW ${name} AS\n${sql};`);
    return name;
  }

  /** What is defined of an aggregate or a rank, whose updates depend on the order of its input. */
  updatesOf(input: Relation): Pick<Relation, 'defined' | 'updating'> {
    if (this.batch) return { defined: 'rows', updating: false };
    return { defined: input.defined === 'exact' ? 'exact' : 'final', updating: true };
  }

  finish(result: Relation): { views: string; query: string } {
    const ctes = this.ctes.length > 0 ? `WITH ${this.ctes.join(', ')}` : '';
    return { views: lines(...this.views), query: `${lines(ctes, result.sql)};` };
  }
}

export function parenthesized(sql: string): string {
  return `(\n${sql.replace(/^/gm, '  ')}\n)`;
}
