import type { SourceRange } from '../../../grammar/source.js';
import type { Catalog, View } from '../../catalog/catalog.js';
import { fail, type Report } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import type { PlanningContext } from '../context.js';
import type { LogicalNode } from '../logical.js';
import type { Scope } from './scope.js';

/** Views and WITH tables are copied into each use, so a few lines can ask for a plan of any size. */
export const MAX_QUERY_BLOCKS = 200;

/** A bound query. `names` are what an enclosing query calls its columns: unlike the node's, they may repeat. */
export interface Relation {
  readonly node: LogicalNode;
  readonly names: readonly string[];
}

/** A view or a WITH table: bound once, and counted at each use. */
export interface Expansion extends Relation {
  readonly blocks: number;
}

export interface WithTable extends Expansion {
  readonly name: string;
  readonly earlier?: WithTable;
}

/** What all parts of one statement share. */
interface Tally {
  blocks: number;
  correlations: number;
  unnamedTables: number;
  readonly views: Map<View, Expansion>;
  /** The qualified form of each name, for SHOW CREATE VIEW. */
  readonly spellings: Map<SourceRange, string>;
}

export interface Environment {
  readonly catalog: Catalog;
  readonly context: PlanningContext;
  readonly tally: Tally;
  /** The innermost WITH table in sight. */
  readonly withTable?: WithTable;
  /** The clause that holds this subquery. */
  readonly outer?: Scope;
  readonly insideView?: boolean;
  /** Only the columns matter then. Flink checks time attributes when a query reads the view. */
  readonly definesView?: boolean;
}

export function newEnvironment(catalog: Catalog, context: PlanningContext): Environment {
  const tally: Tally = { blocks: 0, correlations: 0, unnamedTables: 0, views: new Map(), spellings: new Map() };
  const reported = new Set<string>();
  // A view may be read twice, and an expression may repeat.
  const report: Report = (diagnostic) => {
    if (reported.size < reported.add(diagnostic.message).size) context.report(diagnostic);
  };
  return { catalog, context: { ...context, report }, tally };
}

export function countBlocks(env: Environment, blocks: number, at: SourceRange): void {
  env.tally.blocks += blocks;
  if (env.tally.blocks <= MAX_QUERY_BLOCKS) return;
  fail(
    general.pastLimit(
      at,
      'This statement, with its views and WITH tables written out,',
      `${MAX_QUERY_BLOCKS} SELECTs, joins, groupings, sorts and OVER calls`,
      'Insert a part of it into a table, and read that.',
    ),
  );
}

/** Binds a definition. Its blocks count only where it is used. */
export function expansionOf(env: Environment, bind: () => Relation): Expansion {
  const before = env.tally.blocks;
  const relation = bind();
  const blocks = env.tally.blocks - before;
  env.tally.blocks = before;
  return { ...relation, blocks };
}

export function newCorrelation(env: Environment): string {
  return `$cor${env.tally.correlations++}`;
}
