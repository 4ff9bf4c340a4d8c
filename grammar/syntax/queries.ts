import type { Ranged } from '../source.js';
import type { Expression, Name, OrderItem, Path, WindowSpecification } from './expressions.js';
import type { Option } from './statements.js';

export type Query = Select | Values | SetOperation | With | OrderedQuery;

/** `TABLE t` arrives as `SELECT * FROM t`. */
export interface Select extends Ranged {
  readonly kind: 'select';
  readonly distinct: boolean;
  readonly items: readonly SelectItem[];
  readonly from?: TableExpression;
  readonly where?: Expression;
  /** Empty for `GROUP BY ()`. */
  readonly groupBy?: readonly Expression[];
  readonly having?: Expression;
  readonly windows: readonly { readonly name: Name; readonly specification: WindowSpecification }[];
  readonly qualify?: Expression;
}

export type SelectItem =
  | (Ranged & { readonly kind: 'star'; readonly qualifier?: Path })
  | (Ranged & { readonly kind: 'expression'; readonly expression: Expression; readonly alias?: Name });

export interface Values extends Ranged {
  readonly kind: 'values';
  readonly rows: readonly (Ranged & { readonly cells: readonly Expression[] })[];
}

export interface SetOperation extends Ranged {
  readonly kind: 'setOperation';
  readonly operator: 'UNION' | 'INTERSECT' | 'EXCEPT';
  readonly all: boolean;
  readonly left: Query;
  readonly right: Query;
}

export interface With extends Ranged {
  readonly kind: 'with';
  readonly tables: readonly { readonly name: Name; readonly columns?: readonly Name[]; readonly query: Query }[];
  readonly body: Query;
}

/** ORDER BY, LIMIT, OFFSET and FETCH. The range covers those clauses alone. */
export interface OrderedQuery extends Ranged {
  readonly kind: 'ordered';
  readonly query: Query;
  readonly orderBy: readonly OrderItem[];
  readonly offset?: number;
  readonly fetch?: number;
}

export type TableExpression = TableReference | DerivedTable | TableFunction | Join;

export interface Alias {
  readonly name: Name;
  readonly columns?: readonly Name[];
}

export interface TableReference extends Ranged {
  readonly kind: 'table';
  readonly path: Path;
  /** From an OPTIONS hint. */
  readonly options?: readonly Option[];
  /** FOR SYSTEM_TIME AS OF. */
  readonly asOf?: Expression;
  readonly alias?: Alias;
}

export interface DerivedTable extends Ranged {
  readonly kind: 'derived';
  readonly query: Query;
  readonly alias?: Alias;
}

/** `TUMBLE(...)`, with or without `TABLE(...)` around it. */
export interface TableFunction extends Ranged {
  readonly kind: 'tableFunction';
  readonly name: Name;
  readonly args: readonly { readonly name?: Name; readonly value: TableArgument | Descriptor | Expression }[];
  readonly alias?: Alias;
}

/** `TABLE t [PARTITION BY ...]`, or a query in parentheses. */
export interface TableArgument extends Ranged {
  readonly kind: 'tableArgument';
  readonly table: TableReference | DerivedTable;
  readonly partitionBy: readonly Name[];
}

export interface Descriptor extends Ranged {
  readonly kind: 'descriptor';
  readonly columns: readonly Name[];
}

export interface Join extends Ranged {
  readonly kind: 'join';
  /** A comma is a cross join. */
  readonly type: 'inner' | 'left' | 'right' | 'full' | 'cross';
  readonly natural: boolean;
  readonly left: TableExpression;
  readonly right: TableExpression;
  readonly on?: Expression;
  readonly using?: readonly Name[];
}
