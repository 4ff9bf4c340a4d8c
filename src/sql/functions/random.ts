import { fail } from '../../diagnostics/diagnostic.js';
import { values } from '../../diagnostics/values.js';
import type { Call } from '../expression.js';
import { DOUBLE, INT } from '../types.js';
import type { ExactInteger } from '../values.js';
import type { Definition } from './definition.js';
import { type Operation, scalar } from './scalar.js';

/** Gives the next so many random bits. */
type Bits = (count: number) => number;

/** The sequence that java.util.Random specifies, so that a seed gives what it gives on a cluster. */
function seededBits(seed: ExactInteger): Bits {
  const multiplier = 0x5deece66dn;
  let state = BigInt(seed) ^ multiplier;
  return (count) => {
    state = BigInt.asUintN(48, state * multiplier + 11n);
    return Number(state >> BigInt(48 - count));
  };
}

/** A literal seed starts one sequence for all rows; any other starts anew in each row. */
function sequenceOf({ args }: Call): (seed: ExactInteger) => Bits {
  const [first] = args;
  if (first?.kind !== 'constant' || first.value === null) return seededBits;
  const bits = seededBits(first.value as ExactInteger);
  return () => bits;
}

const unseededBits: Bits = (count) => Math.floor(Math.random() * 2 ** count);

function nextDouble(bits: Bits): number {
  return (bits(26) * 2 ** 27 + bits(27)) / 2 ** 53;
}

function nextInteger(bits: Bits, bound: number): number {
  if (bound <= 0 || bound >= 2 ** 31) {
    const reason = 'java.lang.IllegalArgumentException: bound must be positive';
    fail(
      values.badArgumentValue(undefined, reason, `The bound ${bound} is not a positive INT.`, 'Give one of 1 or more.'),
    );
  }
  if ((bound & (bound - 1)) === 0) return Math.floor((bound * bits(31)) / 2 ** 31);
  for (;;) {
    const drawn = bits(31);
    if (drawn - (drawn % bound) + bound <= 2 ** 31) return drawn % bound;
  }
}

export const RANDOM: readonly Definition[] = [
  scalar({
    name: 'RAND',
    usage: 'RAND([seed])',
    doc: 'A DOUBLE from 0 up to 1. A seed gives the same sequence as in Flink.',
    deterministic: false,
    takes: [[], ['INTEGER']],
    returns: DOUBLE,
    prepare(expr): Operation {
      const sequence = sequenceOf(expr);
      return expr.args.length === 0 ? Math.random : (seed: ExactInteger) => nextDouble(sequence(seed));
    },
  }),
  scalar({
    name: 'RAND_INTEGER',
    usage: 'RAND_INTEGER([seed, ]bound)',
    doc: 'An INT from 0 up to, but not including, the bound.',
    deterministic: false,
    takes: [['INTEGER'], ['INTEGER', 'INTEGER']],
    returns: INT,
    prepare(expr): Operation {
      if (expr.args.length === 1) return (bound: number) => nextInteger(unseededBits, bound);
      const sequence = sequenceOf(expr);
      return (seed: ExactInteger, bound: number) => nextInteger(sequence(seed), bound);
    },
  }),
  scalar({
    name: 'UUID',
    usage: 'UUID()',
    doc: 'A random UUID.',
    deterministic: false,
    takes: [[]],
    returns: { name: 'CHAR', length: 36, nullable: false },
    evaluate: () => crypto.randomUUID(),
  }),
];
