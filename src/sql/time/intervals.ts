import type { IntervalLiteral, IntervalUnit } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { types } from '../../diagnostics/types.js';
import { type Constant, constant } from '../expression.js';
import type { IntervalType } from '../types.js';
import { DAY, HOUR, MINUTE, SECOND } from './calendar.js';

interface Unit {
  /** In months or in milliseconds. */
  readonly size: number;
  readonly inMonths?: boolean;
  /** What precedes it in a literal of several fields. */
  readonly separator?: string;
}

const UNITS: Readonly<Record<IntervalUnit | 'MILLISECOND', Unit>> = {
  YEAR: { size: 12, inMonths: true },
  QUARTER: { size: 3, inMonths: true },
  MONTH: { size: 1, inMonths: true, separator: '-' },
  WEEK: { size: 7 * DAY },
  DAY: { size: DAY },
  HOUR: { size: HOUR, separator: ' ' },
  MINUTE: { size: MINUTE, separator: ':' },
  SECOND: { size: SECOND, separator: ':' },
  MILLISECOND: { size: 1 },
};

const FIELDS: readonly IntervalUnit[] = ['YEAR', 'MONTH', 'DAY', 'HOUR', 'MINUTE', 'SECOND'];
const USUAL_PRECISION = 2;

function intervalType(unit: Unit, qualifier: string): IntervalType {
  return { name: unit.inMonths ? 'INTERVAL_YEAR_MONTH' : 'INTERVAL_DAY_TIME', qualifier, nullable: false };
}

/** The interval of one unit, if the unit has a length. */
export function unitInterval(name: string): (Constant & { readonly value: number }) | undefined {
  const unit: Unit | undefined = UNITS[name as IntervalUnit];
  return unit && { kind: 'constant', value: unit.size, type: intervalType(unit, name) };
}

export function bindInterval(syntax: IntervalLiteral): Constant {
  const { from, to, text, range, precision = USUAL_PRECISION } = syntax;
  const fields = to ? FIELDS.slice(FIELDS.indexOf(from), FIELDS.indexOf(to) + 1) : [from];
  const qualifier = qualifierOf(syntax);
  const shape = (field: string): string => fields.map((unit, at) => (at ? UNITS[unit].separator : '') + field).join('');
  const fraction = fields.at(-1) === 'SECOND' ? `(\\.\\d{0,${syntax.fractionPrecision ?? 6}})?` : '';
  const match = new RegExp(`^([+-]?)${shape('(\\d+)')}${fraction}$`).exec(text.trim());
  const amounts = match?.slice(2, 2 + fields.length).map(Number) ?? [];
  const overflows = amounts.some(
    (amount, at) => at > 0 && amount * UNITS[fields[at]].size >= UNITS[fields[at - 1]].size,
  );
  if (!match || overflows) fail(types.badIntervalLiteral(range, text, qualifier, shape('10')));
  const sign = match[1] === '-' ? -1 : 1;
  if (amounts[0] >= 10 ** precision) {
    fail(types.intervalTooLong(range, (sign * amounts[0]).toLocaleString('en-US'), from, precision));
  }
  const millis = Number((match[2 + fields.length] ?? '').slice(1, 4).padEnd(3, '0'));
  const size = amounts.reduce((sum, amount, at) => sum + amount * UNITS[fields[at]].size, millis);
  return constant(sign * size + 0, intervalType(UNITS[from], qualifier));
}

function qualifierOf({ from, to, precision, fractionPrecision }: IntervalLiteral): string {
  const sized = (unit: string, sizes: readonly (number | undefined)[]): string => {
    const given = sizes.filter((size) => size !== undefined);
    return given.length > 0 ? `${unit}(${given.join(', ')})` : unit;
  };
  if (!to) return sized(from, [precision, fractionPrecision]);
  return `${sized(from, [precision])} TO ${sized(to, [fractionPrecision])}`;
}
