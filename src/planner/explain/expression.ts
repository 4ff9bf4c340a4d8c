import type { Call, Constant, Expr, FrameBound, OverCall, SubqueryRef } from '../../sql/expression.js';
import { functionNamed } from '../../sql/functions/index.js';
import { isInterval, sameType, timeAttributeOf } from '../../sql/types.js';
import { goesUntyped, printLiteral, printSarg, printType, printUntypedLiteral } from './literal.js';
import { isTerse, type Section } from './plan-line.js';

type Print = (expr: Expr) => string;

const SIMPLE_OPERATORS = ['+', '-', '*', '/', '=', '<>', '<', '<=', '>', '>='];

/**
 * Columns print as `$position` unless `names` is given. `printSubquery` gives the lines of a subquery's plan, each
 * ending with a newline.
 */
export function printExpression(
  expr: Expr,
  section: Section,
  names?: readonly string[],
  printSubquery?: (ref: SubqueryRef) => string,
): string {
  const print = (part: Expr): string => {
    switch (part.kind) {
      case 'column':
        return names?.[part.index] ?? `$${part.index}`;
      case 'constant':
        return printLiteral(part, section);
      case 'call':
        return section === 'tree' ? printTreeCall(part, print) : printOptimizedCall(part, section, print);
      case 'search':
        return `SEARCH(${print(part.operand)}, ${printSarg(part, section)})`;
      case 'over':
        return printOver(part, print);
      case 'subquery': {
        const operands = [...part.args.map(print), `{\n${printSubquery?.(part) ?? ''}}`];
        return `${part.test === 'SCALAR' ? '$SCALAR_QUERY' : part.test}(${operands.join(', ')})`;
      }
      case 'outer':
        return `${part.correlation}.${part.name}`;
    }
  };
  return print(expr);
}

function printCastType({ type }: Call, section: Section): string {
  return printType(type, section) + (type.nullable || isTerse(section) ? '' : ' NOT NULL');
}

function printTreeCall(call: Call, print: Print): string {
  if (functionNamed(call.name)?.spelling === 'bare') return call.name;
  const operands = call.args.map((arg, position) =>
    arg.kind === 'constant' && hasImpliedType(call, position) ? printUntypedLiteral(arg) : print(arg),
  );
  return `${call.name}(${operands.join(', ')})${call.name === 'CAST' ? `:${printCastType(call, 'tree')}` : ''}`;
}

/** The syntax tree leaves out a literal's type where the other operand already shows it. */
function hasImpliedType({ name, args }: Call, position: number): boolean {
  const { type } = args[position];
  if (name === 'AND' || name === 'OR') return type.name === 'BOOLEAN';
  if (args.length !== 2 || !SIMPLE_OPERATORS.includes(name)) return false;
  const other = args[1 - position];
  if (other.kind === 'constant' && !goesUntyped(other.value, other.type)) return false;
  if (isInterval(type) && isInterval(other.type)) return type.qualifier === other.type.qualifier;
  return sameType(type, other.type) && !timeAttributeOf(other.type);
}

function printOptimizedCall(call: Call, section: Section, print: Print): string {
  const { name } = call;
  const operands = call.args.map(print);
  if (name === 'CAST' || name === 'TRY_CAST') return `${name}(${operands[0]} AS ${printCastType(call, section)})`;
  const spelling = section === 'execution' ? functionNamed(name)?.spelling : 'call';
  if (spelling === 'infix' && operands.length > 1) return `(${operands.join(` ${name} `)})`;
  return spelling === 'postfix' ? `${operands[0]} ${name}` : `${name}(${operands.join(', ')})`;
}

function printOver(over: OverCall, print: Print): string {
  const sortKeys = over.orderBy.map(
    ({ key, descending, nullsFirst }) =>
      `${print(key)}${descending ? ' DESC' : ''} NULLS ${nullsFirst ? 'FIRST' : 'LAST'}`,
  );
  const clauses = [
    over.partitionBy.length ? `PARTITION BY ${over.partitionBy.map(print).join(', ')}` : '',
    sortKeys.length ? `ORDER BY ${sortKeys.join(', ')}` : '',
    printTreeFrame(over, print),
  ];
  const call = `${over.name}(${over.distinct ? 'DISTINCT ' : ''}${over.args.map(print).join(', ')})`;
  return `${call} OVER (${clauses.filter(Boolean).join(' ')})`;
}

/** Empty for the frame that the call has by default. */
function printTreeFrame({ name, frame, orderBy }: OverCall, print: Print): string {
  const [from, to] = [frame.from, frame.to].map((bound) => printFrameBound(bound, print));
  if (name === 'ROW_NUMBER') return '';
  if (from === 'UNBOUNDED PRECEDING' && to === 'UNBOUNDED FOLLOWING') {
    return orderBy.length ? `RANGE BETWEEN ${from} AND ${to}` : '';
  }
  if (to !== 'CURRENT ROW') return `${frame.unit} BETWEEN ${from} AND ${to}`;
  return from === 'UNBOUNDED PRECEDING' && frame.unit === 'RANGE' ? '' : `${frame.unit} ${from}`;
}

export function printFrameBound({ side, distance }: FrameBound, print: (distance: Constant) => string): string {
  return side === 'CURRENT ROW' ? side : `${distance ? print(distance) : 'UNBOUNDED'} ${side}`;
}
