import type { Value } from '../values.js';

/** Converts a value other than NULL. */
export type Conversion = (value: Value) => Value;

export const unchanged: Conversion = (value) => value;
