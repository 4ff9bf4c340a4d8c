import { fail } from '../../diagnostics/diagnostic.js';
import { values } from '../../diagnostics/values.js';
import { javaRegex, literally } from './java-regex.js';

export type Matcher = (text: string) => boolean;

function refuse(cause: string, message: string): never {
  const fix = "Use one escape character, and only before %, _ or itself: LIKE '100!%' ESCAPE '!'.";
  return fail(values.badArgumentValue(undefined, `java.lang.RuntimeException: ${cause}`, message, fix));
}

/** Hands each character to `translate`, except that an escaped one becomes a literal. */
function translated(
  pattern: string,
  escaper: string | undefined,
  special: string,
  translate: (character: string) => string,
): string[] {
  if (escaper !== undefined && escaper.length !== 1) {
    refuse(`Invalid escape character '${escaper}'`, `ESCAPE takes one character, not '${escaper}'.`);
  }
  const characters = [...pattern];
  const parts: string[] = [];
  for (let at = 0; at < characters.length; at++) {
    const next = characters[at + 1];
    if (characters[at] !== escaper) parts.push(translate(characters[at]));
    else if (next !== undefined && (next === escaper || special.includes(next)))
      parts.push(literally(characters[++at]));
    else refuse(`Invalid escape sequence '${pattern}', ${at}`, `In '${pattern}', ${escaper} escapes nothing.`);
  }
  return parts;
}

/** Finds each stretch between two `%` at its first place after the last, which needs no backtracking. */
export function likeMatcher(pattern: string, escaper?: string): Matcher {
  const parts = translated(pattern, escaper, '%_', (each) =>
    each === '%' ? each : each === '_' ? '.' : literally(each),
  );
  const stretches = `^${parts.join('')}$`.split('%').map((source) => new RegExp(source, 'gsu'));
  return (text) => {
    let position = 0;
    for (const stretch of stretches) {
      stretch.lastIndex = position;
      if (!stretch.test(text)) return false;
      position = stretch.lastIndex;
    }
    return true;
  };
}

export function similarMatcher(pattern: string, escaper?: string): Matcher {
  const classes = pattern.replace(
    /\[:(ALPHA|UPPER|LOWER|DIGIT|SPACE|WHITESPACE|ALNUM):\]/gi,
    (_, name: string) => CLASSES[name.toUpperCase()],
  );
  let isInClass = false;
  const parts = translated(classes, escaper, '[]()|^-+*_%?{}', (each) => {
    if (each === '[' || each === ']') isInClass = each === '[';
    if (!isInClass && (each === '%' || each === '_')) return each === '%' ? '.*' : '.';
    return '[]()|^-+*?{},0123456789'.includes(each) ? each : literally(each);
  });
  const regex = javaRegex(`(?s)\\A(?:${parts.join('')})\\z`);
  if (regex) return (text) => text.search(regex) === 0;
  const reason = `java.util.regex.PatternSyntaxException: Unclosed group near index ${pattern.length}`;
  return fail(values.badArgumentValue(undefined, reason, `'${pattern}' is not a pattern.`, 'Balance its brackets.'));
}

const CLASSES: Readonly<Record<string, string>> = {
  ALPHA: 'A-Za-z',
  UPPER: 'A-Z',
  LOWER: 'a-z',
  DIGIT: '0-9',
  SPACE: ' ',
  WHITESPACE: ' \t-\r',
  ALNUM: 'A-Za-z0-9',
};
