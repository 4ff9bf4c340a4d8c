import type { SourceRange } from '../../grammar/source.js';
import type { IntervalLiteral, Literal } from '../../grammar/syntax/index.js';
import { fail } from '../diagnostics/diagnostic.js';
import { types } from '../diagnostics/types.js';
import { decimalType, MAX_PRECISION } from './decimal.js';
import { type Constant, constant } from './expression.js';
import { parseInteger, parseScaled } from './parse.js';
import { bindInterval } from './time/intervals.js';
import { parseDate, parseLooseTime, parseLooseTimestamp } from './time/parse.js';
import { BIGINT, BOOLEAN, DATE, DOUBLE, INT } from './types.js';

const BINDERS: Readonly<Record<Literal['type'], (text: string, range: SourceRange) => Constant>> = {
  null: () => constant(null, { name: 'NULL', nullable: true }),
  boolean: (text) => constant(text === 'TRUE', BOOLEAN),
  string: textConstant,
  number: (text, range) => ({
    ...(numberConstant(text) ?? fail(types.numberOutOfRange(range, text.toUpperCase()))),
    written: text,
  }),
  date: (text, range) =>
    constant(parseDate(text) ?? fail(types.badTimeLiteral(range, 'DATE', text, 'yyyy-MM-dd')), DATE),
  time(text: string, range: SourceRange): Constant {
    const value = text.split(':').length === 3 ? parseLooseTime(text, 3) : undefined;
    if (value === undefined) fail(types.badTimeLiteral(range, 'TIME', text, 'HH:mm:ss'));
    return constant(value, { name: 'TIME', precision: Math.min(fractionDigits(text), 3), nullable: false });
  },
  timestamp(text: string, range: SourceRange): Constant {
    const precision = fractionDigits(text);
    const value = parseDate(text.split(' ')[0]) === undefined ? undefined : parseLooseTimestamp(text, precision);
    if (value === undefined) fail(types.badTimeLiteral(range, 'TIMESTAMP', text, 'yyyy-MM-dd HH:mm:ss'));
    return constant(value, { name: 'TIMESTAMP', precision, nullable: false });
  },
};

export function bindLiteral(syntax: Literal | IntervalLiteral): Constant {
  const bound = syntax.kind === 'interval' ? bindInterval(syntax) : BINDERS[syntax.type](syntax.text, syntax.range);
  return { ...bound, range: syntax.range };
}

export function textConstant(text: string): Constant {
  return constant(text, { name: 'CHAR', length: text.length, nullable: false });
}

function fractionDigits(text: string): number {
  return text.split('.')[1]?.length ?? 0;
}

function numberConstant(text: string): Constant | undefined {
  if (/e/i.test(text)) return Number.isFinite(Number(text)) ? constant(Number(text) + 0, DOUBLE) : undefined;
  const scale = fractionDigits(text);
  if (scale === 0) {
    const digits = text.replace('.', '');
    const value = parseInteger(digits, 64);
    return value === undefined ? undefined : constant(value, parseInteger(digits, 32) === undefined ? BIGINT : INT);
  }
  const precision = text.replace(/\D/g, '').length;
  if (precision > MAX_PRECISION) return undefined;
  return constant(parseScaled(text, scale, 'down') ?? null, decimalType(precision, scale));
}
