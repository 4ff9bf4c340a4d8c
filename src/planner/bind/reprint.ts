// Expressions as DESCRIBE and SHOW CREATE print them: names in backticks, keywords in upper case, no needless parentheses.

import { textOf } from '../../../grammar/source.js';
import type {
  Case,
  Expression,
  FunctionCall,
  IntervalLiteral,
  Literal,
  Operation,
  TypeName,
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

const WITHOUT_PARENTHESES = ['CURRENT_TIMESTAMP', 'CURRENT_DATE', 'CURRENT_TIME', 'LOCALTIMESTAMP', 'LOCALTIME'];

/** Flink looks these up like a user's functions, and so prints them as names. */
const NAMED_AS_WRITTEN = ['TO_TIMESTAMP_LTZ', 'IFNULL', 'GREATEST', 'LEAST', 'STARTSWITH', 'ENDSWITH'];

export function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function reprint(syntax: Expression): string {
  switch (syntax.kind) {
    case 'reference':
      return syntax.parts.map((part) => backticked(part.text)).join('.');
    case 'literal':
      return reprintLiteral(syntax);
    case 'interval':
      return reprintInterval(syntax);
    case 'keyword':
      return syntax.text;
    case 'operation':
      return reprintOperation(syntax);
    case 'call':
      return reprintCall(syntax);
    case 'case':
      return reprintCase(syntax);
    case 'cast':
      return `${syntax.lenient ? 'TRY_CAST' : 'CAST'}(${reprint(syntax.operand)} AS ${reprintType(syntax.type)})`;
    case 'between': {
      const [value, low, high] = [syntax.operand, syntax.low, syntax.high].map((part) => operand(part, COMPARISON + 1));
      return `${value} ${syntax.negated ? 'NOT ' : ''}BETWEEN ${syntax.symmetric ? '' : 'A'}SYMMETRIC ${low} AND ${high}`;
    }
    case 'inList':
      return `${operand(syntax.operand, COMPARISON + 1)} ${syntax.negated ? 'NOT ' : ''}IN (${syntax.items.map(reprint).join(', ')})`;
    case 'subquery':
      return textOf(syntax.range);
  }
}

function precedenceOf(syntax: Expression): number {
  if (syntax.kind === 'between' || syntax.kind === 'inList') return COMPARISON;
  if (syntax.kind !== 'operation') return ATOM;
  const { operator, operands } = syntax;
  if (operands.length > 1 || operator === 'NOT') return PRECEDENCE[operator] ?? COMPARISON;
  return operator.startsWith('IS ') ? TEST : SIGN;
}

function operand(syntax: Expression, least: number): string {
  return precedenceOf(syntax) < least ? `(${reprint(syntax)})` : reprint(syntax);
}

function reprintOperation(syntax: Operation): string {
  const { operator, operands } = syntax;
  const precedence = precedenceOf(syntax);
  const first = operand(operands[0], precedence);
  if (operands.length === 1) return precedence === TEST ? `${first} ${operator}` : `${operator} ${first}`;
  const others = operands.slice(1).map((other) => operand(other, precedence + 1));
  return `${first} ${operator} ${others.join(precedence === COMPARISON ? ' ESCAPE ' : ` ${operator} `)}`;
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

function reprintCase({ operand: subject, branches, otherwise, range }: Case): string {
  const test = (value: Expression): string =>
    reprint(subject ? { kind: 'operation', operator: '=', operands: [subject, value], range } : value);
  const arms = branches.map(({ when, result }) => `WHEN ${when.map(test).join(' OR ')} THEN ${reprint(result)}`);
  return `CASE ${arms.join(' ')} ELSE ${otherwise ? reprint(otherwise) : 'NULL'} END`;
}

function reprintCall(syntax: FunctionCall): string {
  const name = syntax.name.text.toUpperCase();
  const args = syntax.args.map(reprint);
  const withWords = (...words: string[]): string =>
    `${name}(${args.map((arg, position) => (position > 0 ? `${words[position - 1]}${arg}` : arg)).join('')})`;
  if (Object.hasOwn(EXTRACTED, name)) return `EXTRACT(${EXTRACTED[name]} FROM ${args[0]})`;
  if (WITHOUT_PARENTHESES.includes(name) && args.length === 0) return name;
  if (name === 'EXTRACT') return withWords(' FROM ');
  if (name === 'FLOOR' || name === 'CEIL') return withWords(' TO ');
  if (name === 'TRIM') return withWords(' ', ' FROM ');
  if (name === 'POSITION') return withWords(' IN ', ' FROM ');
  if (name === 'OVERLAY') return withWords(' PLACING ', ' FROM ', ' FOR ');
  return `${NAMED_AS_WRITTEN.includes(name) ? backticked(syntax.name.text) : name}(${args.join(', ')})`;
}
