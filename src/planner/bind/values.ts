import type { SourceRange } from '../../../grammar/source.js';
import type { Expression, Values as ValuesSyntax } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { queries } from '../../diagnostics/queries.js';
import { compileCast } from '../../sql/casts/index.js';
import { commonType } from '../../sql/common-type.js';
import { type Constant, constant, type Expr } from '../../sql/expression.js';
import { INT, isApproximate } from '../../sql/types.js';
import type { LogicalNode, Values } from '../logical.js';
import { namesOf } from '../nodes.js';
import type { Environment, Relation } from './environment.js';
import { bindValue } from './expressions.js';
import { NO_COLUMNS, type Scope } from './scope.js';
import { unnamed } from './select-list.js';
import { selection } from './selection.js';

type ExprRows = readonly (readonly Expr[])[];

/** What a SELECT without FROM reads. */
export function oneRow(range: SourceRange | undefined): Values {
  return { kind: 'values', rows: [[constant(0, INT)]], columns: [{ name: 'ZERO', type: INT }], range };
}

/** Rows of literals are one node. If any cell is computed, each row is a SELECT of its own. */
export function bindValues({ rows, range }: ValuesSyntax, env: Environment): Relation {
  const scope: Scope = { env, input: NO_COLUMNS, clause: 'VALUES' };
  const bound = rows.map((row) => row.cells.map((cell) => bindValue(cell, scope)));
  const uneven = rows.find((row) => row.cells.length !== bound[0].length);
  if (uneven) fail(queries.unevenValues(uneven.range));
  const columns = bound[0].map((_, position) => ({
    name: unnamed(position),
    type: commonType(bound.map((row) => row[position].type)) ?? fail(queries.unevenValues(range)),
  }));
  const names = namesOf({ columns });
  if (rows.every((row) => row.cells.every(isLiteral))) {
    const widen = (cell: Expr, position: number): Constant => {
      const { type } = columns[position];
      const { value, written } = cell as Constant;
      const widened = constant(compileCast(cell.type, type, env.context.timeZone)(value), type);
      return isApproximate(type) ? { ...widened, written } : widened;
    };
    return { node: { kind: 'values', rows: bound.map((row) => row.map(widen)), columns, range }, names };
  }
  return { node: rowByRow({ rows: bound, columns, range }), names };
}

/** Each row as a SELECT of its own. */
export function rowByRow({
  rows,
  columns,
  range,
}: Pick<Values, 'columns' | 'range'> & { rows: ExprRows }): LogicalNode {
  const inputs = rows.map((row) => selection(oneRow(range), row, namesOf({ columns })));
  return inputs.length === 1 ? inputs[0] : { kind: 'union', all: true, inputs, columns, range };
}

function isLiteral(cell: Expression): boolean {
  return cell.kind === 'literal' || cell.kind === 'interval';
}
