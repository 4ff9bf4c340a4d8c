// Java's regular expressions in JavaScript's syntax. What has no equivalent is refused by name.
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';

/** Matches exactly this text, in either language. */
export function literally(text: string): string {
  return text.replace(/[^\w\u0080-\uffff]/g, (each) => `\\x${each.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

const WORD = '[\\p{L}\\p{Nd}_]';
const END_OF_TEXT = '(?![^])';
const END_OF_LAST_LINE = `(?=(?:\\r\\n|[\\n\\r\\x85\\u2028\\u2029])?${END_OF_TEXT})`;

/** Escapes that match a position or a sequence. */
const SEQUENCES: Readonly<Record<string, string>> = {
  A: '(?<![^])',
  z: END_OF_TEXT,
  Z: END_OF_LAST_LINE,
  b: `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`,
  B: `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`,
  R: '(?:\\r\\n|[\\n-\\r\\x85\\u2028\\u2029])',
};

/** The members of Java's classes. Its `\s`, unlike JavaScript's, is ASCII only. */
const MEMBERS: Readonly<Record<string, string>> = {
  s: ' \\t-\\r',
  S: '\\0-\\x08\\x0e-\\x1f!-\\u{10ffff}',
  h: '\\t\\p{Zs}\\u180e',
  v: '\\n-\\r\\x85\\u2028\\u2029',
  a: '\\x07',
  e: '\\x1b',
  Lower: 'a-z',
  Upper: 'A-Z',
  Alpha: 'A-Za-z',
  Digit: '0-9',
  Alnum: 'A-Za-z0-9',
  XDigit: '0-9A-Fa-f',
  Punct: '!-/:-@\\[-`{-~',
  Graph: '!-~',
  Print: ' -~',
  Blank: ' \\t',
  Space: ' \\t-\\r',
  Cntrl: '\\0-\\x1f\\x7f',
  ASCII: '\\0-\\x7f',
  InHiragana: '\\u3040-\\u309f',
  InKatakana: '\\u30a0-\\u30ff',
  InHangulSyllables: '\\uac00-\\ud7af',
  InCJKUnifiedIdeographs: '\\u4e00-\\u9fff',
};

const TOKENS =
  /\\Q[\s\S]*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\[pP]\w|\\[\s\S]|\(\?[a-zA-Z-]+[:)]|\(\?>|\[\^?\]?|\{\d+(?:,\d*)?\}|&&|[\s\S]/gu;

function refuse(construct: string): never {
  return fail(general.notSupported(undefined, `${construct} in a regular expression`, 'Write the pattern without it.'));
}

function compiled(source: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(source, flags);
  } catch {
    return undefined;
  }
}

/** A global expression, or undefined if Java too finds the pattern invalid. */
export function javaRegex(pattern: string): RegExp | undefined {
  const [prefix = '', flags = ''] = /^\(\?([imsu]+)\)/.exec(pattern) ?? [];
  let source = '';
  let isInClass = false;
  let followsQuantifier = false;
  for (const token of pattern.slice(prefix.length).match(TOKENS) ?? []) {
    if (token === '+' && followsQuantifier) refuse('A possessive quantifier');
    followsQuantifier = !isInClass && /^(?:[*+?]|\{\d.*)$/.test(token);
    if (token[0] === '\\') source += translateEscape(token, isInClass);
    else if (isInClass) {
      if (token[0] === '[' || token === '&&') refuse('A class inside a class');
      isInClass = token !== ']';
      // Java takes a hyphen after a class such as \w as itself.
      source += token === '-' && /\\[dDwW]$/.test(source) ? '\\-' : token;
    } else if (token[0] === '[') {
      isInClass = true;
      source += token.replace(']', '\\]');
    } else source += translatePlain(token, flags);
  }
  return compiled(source, `gu${[...'ims'].filter((flag) => flags.includes(flag)).join('')}`);
}

function translatePlain(token: string, flags: string): string {
  if (token.startsWith('(?')) refuse(`${token} after the start`);
  if (token === '$' && !flags.includes('m')) return END_OF_LAST_LINE;
  return token === ']' || token === '}' ? `\\${token}` : token;
}

function translateEscape(token: string, isInClass: boolean): string {
  const letter = token[1];
  if (token.length === 1) return token;
  if (letter === 'Q') return literally(token.slice(2).replace(/\\E$/, ''));
  if (token.startsWith('\\x{')) return `\\u${token.slice(2)}`;
  if (letter === 'p' || letter === 'P') return translateProperty(token, isInClass);
  if (MEMBERS[letter]) return isInClass ? MEMBERS[letter] : `[${MEMBERS[letter]}]`;
  if ('GHVXN0'.includes(letter)) refuse(token);
  return SEQUENCES[letter] ?? (/[A-Za-z0-9]/.test(letter) ? token : literally(token.slice(1)));
}

function translateProperty(token: string, isInClass: boolean): string {
  const name = token.slice(2).replace(/[{}]/g, '');
  const isNegated = token[1] === 'P';
  if (name.length > 1 && Object.hasOwn(MEMBERS, name)) {
    if (isInClass) return isNegated ? refuse(`${token} inside a class`) : MEMBERS[name];
    return `[${isNegated ? '^' : ''}${MEMBERS[name]}]`;
  }
  const bare = name.replace(/^(?:Is|script=|sc=)/, '');
  const spellings = [bare, `Script=${bare}`].map((property) => `\\${token[1]}{${property}}`);
  return spellings.find((spelling) => compiled(spelling, 'u')) ?? refuse(token);
}
