import { pitfalls } from '../../diagnostics/pitfalls.js';
import { predicate } from '../expression.js';
import { javaRegex } from '../text/java-regex.js';
import { likeMatcher, type Matcher, similarMatcher } from '../text/like.js';
import { checkTextLength } from '../text/limit.js';
import { BOOLEAN, INT, STRING } from '../types.js';
import type { Value } from '../values.js';
import type { Definition, Documented } from './definition.js';
import { type Operation, type Result, rememberLast, scalar, shorthand } from './scalar.js';
import type { Signature } from './signature.js';

type MatcherFactory = (pattern: string, escaper: string | undefined, isLiteral: boolean) => Matcher;

function matching(name: string, doc: string, matcherOf: MatcherFactory): Definition[] {
  const usage = `text [NOT] ${name} pattern [ESCAPE character]`;
  const takes: Signature['takes'] = [
    ['STRING', 'STRING', 'STRING'],
    ['STRING', 'STRING'],
  ];
  const test = scalar({
    name,
    usage,
    doc,
    takes,
    returns: BOOLEAN,
    warns: ([, pattern], range) =>
      name === 'LIKE' && pattern.kind === 'constant' && pattern.value === ''
        ? pitfalls.likeEmptyPattern(range)
        : undefined,
    prepare({ args }): Operation {
      const matcher = rememberLast((pattern, escaper) => matcherOf(pattern, escaper, args[1].kind === 'constant'));
      return (text: string, pattern: string, escaper?: string) => matcher(pattern, escaper)(text);
    },
  });
  const negated = shorthand({
    name: `NOT ${name}`,
    usage,
    doc,
    takes,
    expand: (args, site) => predicate('NOT', [{ ...test.bind(args, site), range: site.range }]),
  });
  return [test, { ...negated, usage: undefined }];
}

/** As in Flink, a backslash escapes by default, except in a literal pattern that has no `_`. */
const like: MatcherFactory = (pattern, escaper, isLiteral) =>
  likeMatcher(pattern, escaper ?? (isLiteral && !pattern.includes('_') ? undefined : '\\'));

/** A function of a text and a regular expression. As in Flink, an invalid pattern gives `ifInvalid`. */
function withRegex(
  spec: Documented & Partial<Signature> & Result,
  ifInvalid: Value,
  evaluate: (text: string, regex: RegExp, option: never) => Value,
): Definition {
  return scalar({
    takes: [['CHARACTER', 'CHARACTER']],
    ...spec,
    prepare(expr, context): Operation {
      const regexOf = rememberLast((pattern) => {
        const regex = javaRegex(pattern);
        if (!regex) context.report?.(pitfalls.invalidRegex(expr.range, pattern));
        return regex;
      });
      return (text: string, pattern: string, option: never) => {
        const regex = regexOf(pattern);
        if (!regex) return ifInvalid;
        regex.lastIndex = 0;
        return evaluate(text, regex, option);
      };
    },
  });
}

function replaceMatches(text: string, regex: RegExp, replacement: string): string {
  let length = text.length;
  return text.replace(regex, (match) => {
    length += replacement.length - match.length;
    checkTextLength(length);
    return replacement;
  });
}

const NEWER = { isNewer: true, alwaysNullable: true } as const;

export const PATTERNS: readonly Definition[] = [
  ...matching('LIKE', 'Whether all of it matches, with case. `%` is any text and `_` one character.', like),
  ...matching('SIMILAR TO', 'LIKE, with `|`, `*`, `+`, `?`, `{n}`, groups and classes.', similarMatcher),
  withRegex(
    {
      name: 'REGEXP',
      usage: 'REGEXP(text, pattern)',
      doc: 'Whether a Java regular expression matches anywhere.',
      returns: BOOLEAN,
    },
    false,
    (text, regex) => regex.test(text),
  ),
  withRegex(
    {
      name: 'REGEXP_EXTRACT',
      usage: 'REGEXP_EXTRACT(text, pattern[, group])',
      doc: 'The first match, or one of its groups, or NULL.',
      takes: [
        ['CHARACTER', 'CHARACTER', 'INTEGER'],
        ['CHARACTER', 'CHARACTER'],
      ],
      returns: STRING,
      alwaysNullable: true,
    },
    null,
    (text, regex, group: number = 0) => regex.exec(text)?.[group] ?? null,
  ),
  withRegex(
    {
      name: 'REGEXP_REPLACE',
      usage: 'REGEXP_REPLACE(text, pattern, new)',
      doc: 'Replaces every match. The replacement is literal, `$1` included.',
      takes: [['CHARACTER', 'CHARACTER', 'CHARACTER']],
      returns: STRING,
    },
    null,
    replaceMatches,
  ),
  withRegex(
    {
      ...NEWER,
      name: 'REGEXP_SUBSTR',
      usage: 'REGEXP_SUBSTR(text, pattern)',
      doc: 'The first match, or NULL.',
      returns: STRING,
    },
    null,
    (text, regex) => regex.exec(text)?.[0] ?? null,
  ),
  withRegex(
    {
      ...NEWER,
      name: 'REGEXP_COUNT',
      usage: 'REGEXP_COUNT(text, pattern)',
      doc: 'The number of matches.',
      returns: INT,
    },
    null,
    (text, regex) => text.match(regex)?.length ?? 0,
  ),
  withRegex(
    {
      ...NEWER,
      name: 'REGEXP_INSTR',
      usage: 'REGEXP_INSTR(text, pattern)',
      doc: 'Where the first match starts, or 0.',
      returns: INT,
    },
    null,
    (text, regex) => text.search(regex) + 1,
  ),
];
