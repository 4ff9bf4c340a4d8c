import { asDecimal, decimalType, MAX_PRECISION } from './decimal.js';
import { bitsOf } from './integers.js';
import {
  DOUBLE,
  isApproximate,
  isInteger,
  isNumeric,
  isText,
  isTimestamp,
  materialized,
  nullable,
  type SqlType,
  sameType,
  timeAttributeOf,
} from './types.js';

/** The narrowest type that holds all of these, as CASE, UNION and VALUES choose it. Nullable if any of them is. */
export function commonType(types: readonly SqlType[]): SqlType | undefined {
  let common: SqlType | undefined = types[0];
  for (const type of types) common &&= wider(common, type);
  return (
    common &&
    nullable(
      common,
      types.some((type) => type.nullable),
    )
  );
}

function wider(a: SqlType, b: SqlType): SqlType | undefined {
  if (a.name === 'NULL' || b.name === 'NULL') return a.name === 'NULL' ? b : a;
  if (sameType(a, b)) return timeAttributeOf(a) === timeAttributeOf(b) ? a : materialized(a);
  if (isNumeric(a) && isNumeric(b)) return widerNumber(a, b);
  if (isText(a) && isText(b)) return { name: 'VARCHAR', length: Math.max(a.length, b.length), nullable: false };
  if (isTimestamp(a) && isTimestamp(b)) {
    const name = a.name === b.name ? a.name : 'TIMESTAMP';
    return { name, precision: Math.max(a.precision, b.precision), nullable: false };
  }
  if (a.name === 'TIME' && b.name === 'TIME') return a.precision > b.precision ? a : b;
  return undefined;
}

function widerNumber(a: SqlType, b: SqlType): SqlType {
  if (isInteger(a) && isInteger(b)) return bitsOf(a) > bitsOf(b) ? a : b;
  if (isApproximate(a) || isApproximate(b)) return isInteger(a) ? b : isInteger(b) ? a : DOUBLE;
  const [left, right] = [asDecimal(a), asDecimal(b)];
  const integerDigits = Math.max(left.precision - left.scale, right.precision - right.scale);
  const scale = Math.min(Math.max(left.scale, right.scale), MAX_PRECISION - integerDigits);
  return decimalType(integerDigits + scale, scale);
}
