import type { Ranged } from '../source.js';
import type { Expression, Name, Path, TypeName } from './expressions.js';
import type { Query } from './queries.js';

export type Statement =
  QueryStatement | Explain | Insert | StatementSet | CatalogStatement | SetOption | ResetOption | Command;

/** The statements that only read or change the catalog. */
export type CatalogStatement = CreateTable | CreateView | Drop | Describe | Show | ShowCreate | Use;

export interface QueryStatement extends Ranged {
  readonly kind: 'query';
  readonly query: Query;
}

export interface Explain extends Ranged {
  readonly kind: 'explain';
  /** In upper case: CHANGELOG_MODE, ESTIMATED_COST, JSON_EXECUTION_PLAN, PLAN_ADVICE. */
  readonly details: readonly Name[];
  readonly target: QueryStatement | Insert | StatementSet;
}

export interface Insert extends Ranged {
  readonly kind: 'insert';
  readonly table: Path;
  readonly overwrite: boolean;
  readonly columns?: readonly Name[];
  readonly query: Query;
}

/** `EXECUTE STATEMENT SET BEGIN ... END`. */
export interface StatementSet extends Ranged {
  readonly kind: 'statementSet';
  readonly inserts: readonly Insert[];
}

export interface Option extends Ranged {
  readonly key: string;
  readonly value: string;
}

export type ColumnDefinition = Ranged & { readonly name: Name; readonly comment?: string } & (
    | { readonly kind: 'physical'; readonly type: TypeName }
    | { readonly kind: 'computed'; readonly expression: Expression }
  );

export interface Watermark extends Ranged {
  readonly column: Name;
  readonly expression: Expression;
}

/** Declared on a column or on the table. */
export interface PrimaryKey extends Ranged {
  readonly name?: Name;
  readonly columns: readonly Name[];
  readonly notEnforced: boolean;
}

export interface LikeClause extends Ranged {
  readonly table: Path;
  readonly options: readonly (Ranged & {
    readonly strategy: 'INCLUDING' | 'EXCLUDING' | 'OVERWRITING';
    /** ALL, CONSTRAINTS, GENERATED, METADATA, OPTIONS, PARTITIONS, DISTRIBUTION or WATERMARKS. */
    readonly feature: string;
  })[];
}

export interface CreateTable extends Ranged {
  readonly kind: 'createTable';
  readonly path: Path;
  readonly temporary: boolean;
  readonly ifNotExists: boolean;
  readonly columns: readonly ColumnDefinition[];
  readonly watermarks: readonly Watermark[];
  readonly primaryKeys: readonly PrimaryKey[];
  readonly comment?: string;
  readonly options: readonly Option[];
  readonly like?: LikeClause;
  /** CREATE TABLE AS. */
  readonly query?: Query;
}

export interface CreateView extends Ranged {
  readonly kind: 'createView';
  readonly path: Path;
  readonly temporary: boolean;
  readonly ifNotExists: boolean;
  readonly columns?: readonly Name[];
  readonly comment?: string;
  readonly query: Query;
}

export interface Drop extends Ranged {
  readonly kind: 'drop';
  readonly object: 'table' | 'view';
  readonly path: Path;
  readonly temporary: boolean;
  readonly ifExists: boolean;
}

export interface Describe extends Ranged {
  readonly kind: 'describe';
  readonly path: Path;
}

export interface Show extends Ranged {
  readonly kind: 'show';
  readonly what: 'tables' | 'views' | 'catalogs' | 'databases' | 'currentCatalog' | 'currentDatabase' | 'columns';
  /** After FROM or IN. */
  readonly from?: Path;
  readonly like?: { readonly pattern: string; readonly negated: boolean };
}

export interface ShowCreate extends Ranged {
  readonly kind: 'showCreate';
  readonly object: 'table' | 'view';
  readonly path: Path;
}

export interface Use extends Ranged {
  readonly kind: 'use';
  readonly object: 'catalog' | 'database';
  readonly path: Path;
}

/** A bare SET lists the settings. */
export interface SetOption extends Ranged {
  readonly kind: 'set';
  readonly option?: Option;
  /** Written without quotes. */
  readonly unquoted: boolean;
}

/** A bare RESET restores all settings. */
export interface ResetOption extends Ranged {
  readonly kind: 'reset';
  readonly key?: string;
  readonly unquoted: boolean;
}

export interface Command extends Ranged {
  readonly kind: 'command';
  readonly command: 'beginStatementSet' | 'end' | 'help' | 'clear' | 'quit';
}
