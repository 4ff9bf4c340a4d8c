// The bytes that Flink expects a row to take.
import { isText, isTimestamp, type SqlType } from '../../../sql/types.js';
import type { PlanNode } from '../../terms.js';

const WORD = 8;

function valueSize({ name }: SqlType): number {
  if (name === 'BOOLEAN' || name === 'TINYINT' || name === 'CHAR') return 1;
  if (name === 'SMALLINT') return 2;
  if (name === 'INT' || name === 'FLOAT') return 4;
  return name === 'BIGINT' || name === 'DOUBLE' ? 8 : 12;
}

function fitsInWord(type: SqlType): boolean {
  if (type.name === 'DECIMAL') return type.precision <= 18;
  return isTimestamp(type) ? type.precision <= 3 : !isText(type);
}

/** On the network. */
export function sentSize({ columns }: PlanNode): number {
  return columns.reduce((size, { type }) => size + valueSize(type), 0);
}

/** In memory: a header of null flags, a word for each column, then the values that need more. */
export function storedSize({ columns }: PlanNode): number {
  const header = WORD * Math.ceil((columns.length + 8) / 64);
  return columns.reduce((size, { type }) => size + WORD + (fitsInWord(type) ? 0 : valueSize(type)), header);
}
