// Expressions as DESCRIBE and SHOW CREATE print them: names in backticks, keywords in upper case, no needless parentheses.

import { type SourceRange, textOf } from '../../../grammar/source.js';
import type {
  Case,
  Expression,
  FrameBound,
  FunctionCall,
  IntervalLiteral,
  Literal,
  Operation,
  OrderItem,
  Query,
  TypeName,
  WindowSpecification,
} from '../../../grammar/syntax/index.js';
import { backticked } from '../../catalog/table.js';

/** How tightly each operator binds. Those not listed are comparisons and tests. */
const PRECEDENCE: Readonly<Record<string, number>> = {
  OR: 1,
  AND: 2,
  NOT: 3,
  '+': 6,
  '-': 6,
  '*': 7,
  '/': 7,
  '%': 7,
  '||': 7,
};
const TEST = 4;
const COMPARISON = 5;
const SIGN = 8;
const ATOM = 9;

const EXTRACTED: Readonly<Record<string, string>> = {
  YEAR: 'YEAR',
  QUARTER: 'QUARTER',
  MONTH: 'MONTH',
  WEEK: 'WEEK',
  DAYOFYEAR: 'DOY',
  DAYOFMONTH: 'DAY',
  DAYOFWEEK: 'DOW',
  HOUR: 'HOUR',
  MINUTE: 'MINUTE',
  SECOND: 'SECOND',
};

const RENAMED: Readonly<Record<string, string>> = {
  CEILING: 'CEIL',
  TUMBLE: '$TUMBLE',
  HOP: '$HOP',
  SESSION: '$SESSION',
};

/** What stands between the arguments of the functions that have a keyword form. */
const SEPARATORS: Readonly<Record<string, readonly string[]>> = {
  EXTRACT: [' FROM '],
  FLOOR: [' TO '],
  CEIL: [' TO '],
  TRIM: [' ', ' FROM '],
  POSITION: [' IN ', ' FROM '],
  OVERLAY: [' PLACING ', ' FROM ', ' FOR '],
};

const WITHOUT_PARENTHESES = ['CURRENT_TIMESTAMP', 'CURRENT_DATE', 'CURRENT_TIME', 'LOCALTIMESTAMP', 'LOCALTIME'];

/** Flink looks these up like a user's functions, and so prints them as names. */
const NAMED_AS_WRITTEN = ['TO_TIMESTAMP_LTZ', 'IFNULL', 'GREATEST', 'LEAST', 'STARTSWITH', 'ENDSWITH'];

export function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** How the binder resolved names, by their places. */
export type Spellings = ReadonlyMap<SourceRange, string>;

export class Reprinter {
  constructor(protected readonly spellings: Spellings = new Map()) {}

  expression(syntax: Expression): string {
    switch (syntax.kind) {
      case 'reference':
        return this.spellings.get(syntax.range) ?? syntax.parts.map((part) => backticked(part.text)).join('.');
      case 'literal':
        return reprintLiteral(syntax);
      case 'interval':
        return reprintInterval(syntax);
      case 'keyword':
        return syntax.text;
      case 'operation':
        return this.operation(syntax);
      case 'call': {
        const filter = syntax.filter ? ` FILTER (WHERE ${this.expression(syntax.filter)})` : '';
        return `${this.call(syntax)}${filter}${syntax.over ? ` OVER ${this.window(syntax.over)}` : ''}`;
      }
      case 'case':
        return this.case(syntax);
      case 'cast':
        return `${syntax.lenient ? 'TRY_' : ''}CAST(${this.expression(syntax.operand)} AS ${reprintType(syntax.type)})`;
      case 'between': {
        const [value, low, high] = [syntax.operand, syntax.low, syntax.high].map((part) => this.operand(part));
        return `${value} ${syntax.negated ? 'NOT ' : ''}BETWEEN ${syntax.symmetric ? '' : 'A'}SYMMETRIC ${low} AND ${high}`;
      }
      case 'inList':
        return `${this.operand(syntax.operand)} ${syntax.negated ? 'NOT ' : ''}IN (${this.list(syntax.items)})`;
      case 'subquery': {
        const { operands, test } = syntax;
        const left =
          operands.length > 1
            ? `ROW(${this.list(operands)}) `
            : operands.map((one) => `${this.operand(one)} `).join('');
        return `${left}${test === 'SCALAR' ? '' : `${test} `}(${this.query(syntax.query)})`;
      }
    }
  }

  query(query: Query): string {
    return textOf(query.range);
  }

  protected list(expressions: readonly Expression[]): string {
    return expressions.map((expression) => this.expression(expression)).join(', ');
  }

  protected orderBy(items: readonly OrderItem[]): string {
    const keys = items.map(
      ({ expression, descending, nulls }) =>
        `${this.expression(expression)}${descending ? ' DESC' : ''}${nulls ? ` NULLS ${nulls.toUpperCase()}` : ''}`,
    );
    return `ORDER BY ${keys.join(', ')}`;
  }

  protected window({ base, partitionBy, orderBy, frame }: WindowSpecification): string {
    const bound = ({ side, distance }: FrameBound): string =>
      side === 'CURRENT ROW' ? side : `${distance ? this.expression(distance) : 'UNBOUNDED'} ${side}`;
    const parts = [
      base && backticked(base.text),
      partitionBy.length > 0 && `PARTITION BY ${this.list(partitionBy)}`,
      orderBy.length > 0 && this.orderBy(orderBy),
      frame && `${frame.unit} ${frame.to ? `BETWEEN ${bound(frame.from)} AND ${bound(frame.to)}` : bound(frame.from)}`,
    ].filter(Boolean);
    return base && parts.length === 1 ? backticked(base.text) : `(${parts.join(' ')})`;
  }

  private operand(syntax: Expression, least = COMPARISON + 1): string {
    return precedenceOf(syntax) < least ? `(${this.expression(syntax)})` : this.expression(syntax);
  }

  private operation(syntax: Operation): string {
    const { operator, operands } = syntax;
    const precedence = precedenceOf(syntax);
    const first = this.operand(operands[0], precedence);
    if (operands.length === 1) return precedence === TEST ? `${first} ${operator}` : `${operator} ${first}`;
    const others = operands.slice(1).map((other) => this.operand(other, precedence + 1));
    return `${first} ${operator} ${others.join(precedence === COMPARISON ? ' ESCAPE ' : ` ${operator} `)}`;
  }

  private case({ operand, branches, otherwise, range }: Case): string {
    const test = (value: Expression): string =>
      this.expression(operand ? { kind: 'operation', operator: '=', operands: [operand, value], range } : value);
    const arms = branches.map(
      ({ when, result }) => `WHEN ${when.map(test).join(' OR ')} THEN ${this.expression(result)}`,
    );
    return `CASE ${arms.join(' ')} ELSE ${otherwise ? this.expression(otherwise) : 'NULL'} END`;
  }

  private call(syntax: FunctionCall): string {
    const name = syntax.name.text.toUpperCase();
    const args = syntax.star ? ['*'] : syntax.args.map((arg) => this.expression(arg));
    if (Object.hasOwn(EXTRACTED, name)) return `EXTRACT(${EXTRACTED[name]} FROM ${args[0]})`;
    if (WITHOUT_PARENTHESES.includes(name) && args.length === 0) return name;
    if (name === 'NULLIF') return `CASE WHEN ${args[0]} = ${args[1]} THEN NULL ELSE ${args[0]} END`;
    const spelling = NAMED_AS_WRITTEN.includes(name) ? backticked(syntax.name.text) : (RENAMED[name] ?? name);
    const separated = args.map((arg, at) => (at > 0 ? `${SEPARATORS[spelling]?.[at - 1] ?? ', '}${arg}` : arg));
    return `${spelling}(${syntax.distinct ? 'DISTINCT ' : ''}${separated.join('')})`;
  }
}

function precedenceOf(syntax: Expression): number {
  if (syntax.kind === 'between' || syntax.kind === 'inList') return COMPARISON;
  if (syntax.kind === 'call' && syntax.over) return 0;
  if (syntax.kind !== 'operation') return ATOM;
  const { operator, operands } = syntax;
  if (operands.length > 1 || operator === 'NOT') return PRECEDENCE[operator] ?? COMPARISON;
  return operator.startsWith('IS ') ? TEST : SIGN;
}

function reprintLiteral({ type, text }: Literal): string {
  if (type === 'string') return quoted(text);
  if (type === 'number' || type === 'boolean') return text.toUpperCase();
  return type === 'null' ? 'NULL' : `${type.toUpperCase()} ${quoted(text)}`;
}

function reprintInterval({ text, from, to, precision, fractionPrecision }: IntervalLiteral): string {
  const sizes = (...given: (number | undefined)[]): string => {
    const listed = given.filter((size) => size !== undefined);
    return listed.length > 0 ? `(${listed.join(', ')})` : '';
  };
  const units = to ? `${sizes(precision)} TO ${to}${sizes(fractionPrecision)}` : sizes(precision, fractionPrecision);
  return `INTERVAL ${quoted(text)} ${from}${units}`;
}

function reprintType({ name, parameters }: TypeName): string {
  const upper = name.toUpperCase();
  const spelling = { INT: 'INTEGER', DEC: 'DECIMAL', NUMERIC: 'DECIMAL' }[upper] ?? upper;
  return parameters.length > 0 ? `${spelling}(${parameters.join(', ')})` : spelling;
}
