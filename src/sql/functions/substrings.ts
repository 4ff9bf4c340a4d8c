// Functions that find or take a part of a text. Positions count characters from 1.
import type { Expr } from '../expression.js';
import { characterCount, sliceCharacters, trimCharacters } from '../text/code-points.js';
import { BOOLEAN, INT, type SqlType, STRING } from '../types.js';
import type { ExactInteger } from '../values.js';
import type { Definition } from './definition.js';
import { type Scalar, scalar } from './scalar.js';
import { totalLength } from './text.js';

function asLongAs(args: readonly Expr[]): SqlType {
  return { name: 'VARCHAR', length: totalLength(args), nullable: false };
}

function substring(text: string, position: ExactInteger, length?: ExactInteger): string | null {
  if (length !== undefined && length < 0) return null;
  const start = position < 0 ? characterCount(text) + Number(position) : Math.max(Number(position) - 1, 0);
  return start < 0 ? '' : sliceCharacters(text, start, length === undefined ? undefined : start + Number(length));
}

function locate(part: string, text: string, from: ExactInteger = 1): number {
  if (part === '') return 1;
  const found = text.indexOf(part, from > 1 ? sliceCharacters(text, 0, Number(from) - 1).length : 0);
  return found < 0 ? 0 : characterCount(text.slice(0, found)) + 1;
}

function overlay(text: string, replacement: string, position: ExactInteger, count?: ExactInteger): string {
  const [start, length] = [Number(position) - 1, Number(count ?? characterCount(replacement))];
  if (start < 0 || start >= characterCount(text)) return text;
  return sliceCharacters(text, 0, start) + replacement + (length > 0 ? sliceCharacters(text, start + length) : '');
}

function splitIndex(text: string, separator: string | number, index: number): string | null {
  if (text === '') return null;
  if (typeof separator === 'number') return splitIndex(text, String.fromCharCode(separator), index);
  return (separator === '' ? text.trimStart().split(/\s+/) : text.split(separator))[index] ?? null;
}

const SUBSTRING = {
  takes: [
    ['CHARACTER', 'INTEGER'],
    ['CHARACTER', 'INTEGER', 'INTEGER'],
  ],
  returns: asLongAs,
  alwaysNullable: true,
  evaluate: substring,
} as const;

const ONE_END = { takes: [['CHARACTER', 'INTEGER']], returns: asLongAs, alwaysNullable: true } as const;
const AFFIX = { takes: [['CHARACTER', 'CHARACTER']], isNewer: true, returns: BOOLEAN } as const;

function trimming(name: string, side: string, doc: string, returns: Scalar['returns']): Definition {
  return scalar({
    name,
    usage: `${name}(text[, characters])`,
    doc,
    takes: [['CHARACTER'], ['CHARACTER', 'CHARACTER']],
    returns,
    evaluate: (text: string, characters: string = ' ') => trimCharacters(text, characters, side),
  });
}

export const SUBSTRINGS: readonly Definition[] = [
  scalar({
    ...SUBSTRING,
    name: 'SUBSTRING',
    usage: 'SUBSTRING(text, start[, length])',
    doc: 'A part. A negative start counts from the end. Also `SUBSTRING(text FROM start FOR length)`.',
  }),
  scalar({ ...SUBSTRING, name: 'SUBSTR', usage: 'SUBSTR(text, start[, length])', doc: 'SUBSTRING.' }),
  scalar({
    ...ONE_END,
    name: 'LEFT',
    usage: 'LEFT(text, n)',
    doc: 'The first n characters.',
    evaluate: (text: string, count: ExactInteger) => (count > 0 ? sliceCharacters(text, 0, Number(count)) : ''),
  }),
  scalar({
    ...ONE_END,
    name: 'RIGHT',
    usage: 'RIGHT(text, n)',
    doc: 'The last n characters.',
    evaluate: (text: string, count: ExactInteger) => (count > 0 ? sliceCharacters(text, -Number(count)) : ''),
  }),
  scalar({
    name: 'SPLIT_INDEX',
    usage: 'SPLIT_INDEX(text, separator, n)',
    doc: 'The part numbered n, from 0, or NULL.',
    takes: [
      ['CHARACTER', 'CHARACTER', 'INTEGER'],
      ['CHARACTER', 'INTEGER', 'INTEGER'],
    ],
    returns: STRING,
    alwaysNullable: true,
    evaluate: splitIndex,
  }),
  scalar({
    name: 'OVERLAY',
    usage: 'OVERLAY(text PLACING new FROM start [FOR length])',
    doc: 'Replaces the part at a position.',
    takes: [
      ['STRING', 'STRING', 'INTEGER'],
      ['STRING', 'STRING', 'INTEGER', 'INTEGER'],
    ],
    written: ([text, part, start, length]) =>
      `OVERLAY(${text} PLACING ${part} FROM ${start}${length ? ` FOR ${length}` : ''})`,
    returns: asLongAs,
    evaluate: overlay,
  }),
  scalar({
    name: 'TRIM',
    usage: 'TRIM([[BOTH | LEADING | TRAILING] [characters] FROM] text)',
    doc: 'Removes spaces, or any of the characters, from the ends.',
    takes: [['ANY', 'STRING', 'STRING']],
    written: ([side, characters]) =>
      `TRIM([BOTH|LEADING|TRAILING] ${side.replace(/INTERVAL \w+/, 'SYMBOL')} FROM ${characters})`,
    returns: (args) => asLongAs(args.slice(2)),
    evaluate: (side: string, characters: string, text: string) => trimCharacters(text, characters, side),
  }),
  trimming('LTRIM', 'LEADING', 'Trims the start.', (args) => asLongAs(args.slice(0, 1))),
  trimming('RTRIM', 'TRAILING', 'Trims the end.', (args) => asLongAs(args.slice(0, 1))),
  trimming('BTRIM', 'BOTH', 'Trims both ends.', STRING),
  scalar({
    name: 'POSITION',
    usage: 'POSITION(part IN text [FROM start])',
    doc: 'Where the part first occurs, or 0.',
    takes: [
      ['STRING', 'STRING'],
      ['STRING', 'STRING', 'INTEGER'],
    ],
    written: ([part, text]) => `POSITION(${part} IN ${text})`,
    returns: INT,
    evaluate: locate,
  }),
  scalar({
    name: 'LOCATE',
    usage: 'LOCATE(part, text[, start])',
    doc: 'POSITION.',
    takes: [
      ['CHARACTER', 'CHARACTER'],
      ['CHARACTER', 'CHARACTER', 'INTEGER'],
    ],
    returns: INT,
    evaluate: locate,
  }),
  scalar({
    name: 'INSTR',
    usage: 'INSTR(text, part)',
    doc: 'POSITION, with the text first.',
    takes: [['CHARACTER', 'CHARACTER']],
    returns: INT,
    evaluate: (text: string, part: string) => locate(part, text),
  }),
  scalar({
    ...AFFIX,
    name: 'STARTSWITH',
    usage: 'STARTSWITH(text, prefix)',
    doc: 'Whether it starts so.',
    evaluate: (text: string, prefix: string) => text.startsWith(prefix),
  }),
  scalar({
    ...AFFIX,
    name: 'ENDSWITH',
    usage: 'ENDSWITH(text, suffix)',
    doc: 'Whether it ends so.',
    evaluate: (text: string, suffix: string) => text.endsWith(suffix),
  }),
];
