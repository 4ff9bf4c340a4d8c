// Functions that build text from text.
import type { Evaluator } from '../evaluation.js';
import { call, type Expr } from '../expression.js';
import { parseDouble } from '../parse.js';
import { characterCount } from '../text/code-points.js';
import { checkTextLength } from '../text/limit.js';
import { BOOLEAN, INT, isText, MAX_LENGTH, type SqlType, STRING } from '../types.js';
import type { ExactInteger } from '../values.js';
import type { Definition } from './definition.js';
import { scalar, shorthand, strictCall, typeOfFirst } from './scalar.js';

export function totalLength(args: readonly Expr[]): number {
  return Math.min(
    args.reduce((sum, { type }) => sum + (isText(type) ? type.length : 0), 0),
    MAX_LENGTH,
  );
}

function joined(a: string, b: string): string {
  checkTextLength(a.length + b.length);
  return a + b;
}

function padding(name: string, side: string): Definition {
  return scalar({
    name,
    usage: `${name}(text, length, pad)`,
    doc: `Pads on the ${side} to the length, or cuts to it. An emoji counts as two here.`,
    takes: [['CHARACTER', 'INTEGER', 'CHARACTER']],
    returns: STRING,
    evaluate(text: string, length: number, pad: string): string | null {
      if (length < 0 || pad === '') return null;
      checkTextLength(length);
      const padded = side === 'left' ? text.padStart(length, pad) : text.padEnd(length, pad);
      return padded.slice(0, length).replace(/\p{Surrogate}/gu, '?');
    },
  });
}

/** One of the tests that are FALSE, not NULL, for NULL. */
function textTest(name: string, doc: string, holds: (text: string) => boolean): Definition {
  const expand = (args: readonly Expr[]): Expr => call(name, args, BOOLEAN);
  return {
    ...shorthand({ name, usage: `${name}(text)`, doc: `${doc} FALSE for NULL.`, takes: [['ANY']], expand }),
    compile({ args }, { compile }): Evaluator {
      const operand = compile(args[0], STRING);
      return (row) => holds((operand(row) ?? '') as string);
    },
  };
}

const ONE_TEXT = { takes: [['CHARACTER']], returns: typeOfFirst } as const;

export const TEXT: readonly Definition[] = [
  scalar({
    name: '||',
    usage: 'a || b',
    doc: 'Joins two texts.',
    takes: [['STRING', 'STRING']],
    written: (operands) => operands.join(' || '),
    returns(args: readonly Expr[]): SqlType {
      const name = args.every((arg) => arg.type.name === 'CHAR') ? 'CHAR' : 'VARCHAR';
      return { name, length: totalLength(args), nullable: false };
    },
    evaluate: joined,
  }),
  scalar({
    name: 'CONCAT',
    usage: 'CONCAT(a, b, ...)',
    doc: 'Joins texts; NULL if any is NULL.',
    takes: [['CHARACTER']],
    variadic: true,
    returns: STRING,
    evaluate: (...parts: string[]) => parts.reduce(joined),
  }),
  {
    ...shorthand({
      name: 'CONCAT_WS',
      usage: 'CONCAT_WS(separator, a, b, ...)',
      doc: 'Joins the texts that are not NULL, with the separator between them.',
      takes: [['CHARACTER']],
      variadic: true,
      expand: (args) => strictCall('CONCAT_WS', args, STRING),
    }),
    compile(expr, { compile }): Evaluator {
      const [separatorOf, ...parts] = expr.args.map((arg) => compile(arg));
      return (row) => {
        const separator = separatorOf(row) as string | null;
        if (separator === null) return null;
        const present = parts.map((part) => part(row) as string | null).filter((text) => text !== null);
        return present.length === 0 ? '' : present.reduce((a, b) => joined(a + separator, b));
      };
    },
  },
  scalar({
    ...ONE_TEXT,
    name: 'UPPER',
    usage: 'UPPER(text)',
    doc: 'In upper case.',
    evaluate: (text: string) => text.toUpperCase(),
  }),
  scalar({
    ...ONE_TEXT,
    name: 'LOWER',
    usage: 'LOWER(text)',
    doc: 'In lower case.',
    evaluate: (text: string) => text.toLowerCase(),
  }),
  scalar({
    ...ONE_TEXT,
    name: 'INITCAP',
    usage: 'INITCAP(text)',
    doc: 'Capitalises each run of ASCII letters and digits, and lowers the rest of it.',
    evaluate: (text: string) =>
      text.replace(/[A-Za-z0-9]+/g, (word) => word[0].toUpperCase() + word.slice(1).toLowerCase()),
  }),
  scalar({
    ...ONE_TEXT,
    name: 'CHAR_LENGTH',
    aliases: ['CHARACTER_LENGTH'],
    usage: 'CHAR_LENGTH(text)',
    doc: 'The number of characters.',
    returns: INT,
    evaluate: characterCount,
  }),
  scalar({
    ...ONE_TEXT,
    name: 'REVERSE',
    usage: 'REVERSE(text)',
    doc: 'The characters, last first.',
    returns: STRING,
    alwaysNullable: true,
    evaluate: (text: string) => [...text].reverse().join(''),
  }),
  scalar({
    name: 'REPEAT',
    usage: 'REPEAT(text, n)',
    doc: "The text n times; '' for a negative n.",
    takes: [['CHARACTER', 'INTEGER']],
    returns: STRING,
    evaluate(text: string, times: ExactInteger): string {
      checkTextLength(text.length * Number(times));
      return times > 0 && text !== '' ? text.repeat(Number(times)) : '';
    },
  }),
  scalar({
    name: 'REPLACE',
    usage: 'REPLACE(text, old, new)',
    doc: 'Replaces every occurrence.',
    takes: [['CHARACTER', 'CHARACTER', 'CHARACTER']],
    returns: STRING,
    evaluate(text: string, old: string, replacement: string): string {
      const parts = old === '' ? ['', ...text, ''] : text.split(old);
      checkTextLength(text.length + (parts.length - 1) * (replacement.length - old.length));
      return parts.join(replacement);
    },
  }),
  scalar({
    name: 'TRANSLATE3',
    aliases: ['TRANSLATE'],
    usage: 'TRANSLATE(text, from, to)',
    doc: 'Replaces each character of from with the one at its place in to, or removes it.',
    takes: [['CHARACTER', 'CHARACTER', 'CHARACTER']],
    returns: STRING,
    evaluate(text: string, from: string, to: string): string {
      const [olds, news] = [[...from], [...to]];
      return [...text].map((old) => (olds.includes(old) ? (news[olds.indexOf(old)] ?? '') : old)).join('');
    },
  }),
  padding('LPAD', 'left'),
  padding('RPAD', 'right'),
  textTest('IS_DIGIT', 'Whether it is all digits.', (text) => /^\p{Nd}+$/u.test(text)),
  textTest('IS_ALPHA', 'Whether it is all letters.', (text) => /^\p{L}+$/u.test(text)),
  textTest('IS_DECIMAL', 'Whether it reads as a number.', (text) => parseDouble(text.trim()) !== undefined),
];
