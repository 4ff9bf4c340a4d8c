import { catalogue } from './diagnostic.js';

/** Failures while an expression is evaluated. */
export const values = catalogue({
  divisionByZero: (flinkMessage: string) => ({
    kind: 'rejected',
    flink: `java.lang.ArithmeticException: ${flinkMessage}`,
    message: 'The divisor is 0 in some row.',
    fix: 'Divide by NULLIF(divisor, 0) to get NULL for such rows.',
  }),
  castFailed: (flink: string, text: string, type: string) => ({
    kind: 'rejected',
    flink,
    message: `'${text}' cannot be read as ${type}.`,
    fix: `TRY_CAST gives NULL for such values.${/^(DATE|TIMESTAMP)/.test(type) ? ' TO_TIMESTAMP and TO_DATE read other spellings by a pattern.' : ''}`,
  }),
  notFinite: (text: string) => ({
    kind: 'rejected',
    flink: `java.lang.NumberFormatException: Character ${text.replace('-', '')[0]} is neither a decimal digit number, decimal point, nor "e" notation exponential mark.`,
    message: `${text} has no decimal digits to round.`,
    fix: 'Avoid it, for example by dividing by NULLIF(divisor, 0).',
  }),
  badArgumentValue: (flink: string, message: string, fix: string) => ({ kind: 'rejected', flink, message, fix }),
});
