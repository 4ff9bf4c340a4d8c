// What `check` compares. Shapes are plain data, because an exported lab stores them, without their places.
import type { SourceRange } from '../../../grammar/source.js';
import type { factFindings } from '../../diagnostics/findings-shapes.js';
import type { RuntimeMode } from '../../planner/context.js';
import type { PhysicalNode } from '../../planner/physical.js';

/** Something that a plan does, told twice. */
export interface Trait {
  /** What every right answer shares. */
  readonly essence: string;
  /** The details too. Two spellings may mean the same, so they count only where the results differ. */
  readonly text: string;
  readonly at?: SourceRange;
}

/** A fact is named after the finding that a difference in it gives. */
export type FactName = keyof typeof factFindings;

export interface Fact extends Trait {
  readonly name: FactName;
  /** What the fix speaks of, such as the column to order by. */
  readonly subject?: string;
}

export interface Filter extends Trait {
  /** The columns that it tests. */
  readonly reads: readonly string[];
}

/** A Calc and a WatermarkAssigner leave their mark on other operators, and so projections never matter. */
export type OperatorKind = Exclude<PhysicalNode['kind'], 'calc' | 'watermarkAssigner'>;

export interface OperatorShape {
  readonly kind: OperatorKind;
  /** Causes before their consequences. */
  readonly facts: readonly Fact[];
  /** The conditions on the rows that it emits. */
  readonly filters: readonly Filter[];
  readonly inputs: readonly OperatorShape[];
  readonly at?: SourceRange;
}

export interface OutputColumn extends Trait {
  readonly name: string;
}

export interface PlanShape {
  readonly root: OperatorShape;
  readonly columns: readonly OutputColumn[];
  readonly changelogMode: string;
}

export const STATEMENT_KINDS = ['query', 'EXPLAIN', 'EXPLAIN CHANGELOG_MODE', 'INSERT'] as const;
export type StatementKind = (typeof STATEMENT_KINDS)[number];

/** A statement set counts as its INSERTs. */
export interface StatementShape extends PlanShape {
  readonly kind: StatementKind;
  readonly mode: RuntimeMode;
}

export function factOf(operator: OperatorShape, name: FactName): Fact | undefined {
  return operator.facts.find((fact) => fact.name === name);
}

export function isExplain({ kind }: StatementShape): boolean {
  return kind.startsWith('EXPLAIN');
}
