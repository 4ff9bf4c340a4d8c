/** An integer of any size in its one canonical form: a number while that is exact, a bigint beyond. */
export type ExactInteger = number | bigint;

/**
 * Every value is a primitive with one canonical form, so values of one type compare with `===` and serve as Map keys.
 *
 * | Type | Value |
 * |---|---|
 * | TINYINT, SMALLINT, INT, FLOAT, DOUBLE | number |
 * | BIGINT | ExactInteger |
 * | DECIMAL(p, s) | ExactInteger: the value times 10^s |
 * | DATE, TIME | days since 1970; milliseconds since midnight |
 * | TIMESTAMP(0..3), TIMESTAMP_LTZ(0..3) | milliseconds since 1970 (TIMESTAMP: of its wall clock read as UTC) |
 * | TIMESTAMP(4..9), TIMESTAMP_LTZ(4..9) | ExactInteger: nanoseconds since 1970 |
 * | intervals | milliseconds, or months |
 */
export type Value = null | boolean | number | bigint | string;

/** Never changed once it has been passed on. */
export type Row = readonly Value[];

export type RowKind = '+I' | '-U' | '+U' | '-D';

export type OpCounts = Record<RowKind, number>;

export const OPS: readonly RowKind[] = ['+I', '-U', '+U', '-D'];

export function noCounts(): OpCounts {
  return { '+I': 0, '-U': 0, '+U': 0, '-D': 0 };
}

export function isRetraction(kind: RowKind): boolean {
  return kind === '-U' || kind === '-D';
}

export function exact(value: bigint): ExactInteger {
  return value >= -Number.MAX_SAFE_INTEGER && value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;
}
