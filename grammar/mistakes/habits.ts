// What is right in another database, or nearly right in Flink, told by the tokens around the one that failed.
import type { IToken } from 'chevrotain';
import type { Habit, Problem } from '../problem.js';
import { NumberLiteral, StringLiteral, spellingOf } from '../tokens.js';
import { type Failure, problem } from './failure.js';

const TOKENS_AROUND = 8;

/**
 * `@` stands before the token that failed, `'` for a string, `0` for a number and `_` for a quoted name. The group is
 * the text at fault.
 */
function patterns(): [RegExp, Habit][] {
  return [
    [/@ (DAY|GROUP_CONCAT|STRING_AGG|CONVERT|SAFE_CAST) \(/d, 'otherFunction'],
    [
      /\b(DATE_?(?:ADD|DIFF|PART)|DATE_TRUNC|TIMESTAMP_TRUNC) \( [^()]*@ (?:YEAR|MONTH|DAY|HOUR|MINUTE|SECOND) /d,
      'otherFunction',
    ],
    [/\bTIMESTAMP(?:ADD|DIFF) \( @ (')/d, 'quotedUnit'],
    [/@ (MILLISECONDS?)/d, 'milliseconds'],
    [/@ (: :)/d, 'colonCast'],
    [/@ (AT TIME ZONE)/d, 'atTimeZone'],
    [/((?:NOT )?@ [IR]LIKE) /d, 'otherLike'],
    [/@ (REGEXP|~) '/d, 'regexpOperator'],
    [/@ (& &)/d, 'ampersands'],
    [/(<= @ >)/d, 'nullSafeEquals'],
    [/(DIV @|@ DIV) /d, 'divOperator'],
    [/@ (\^)/d, 'caretOperator'],
    [/(NOT @ NULL)\b/d, 'notNullWithoutIs'],
    [/(@ \( \+ \)|\( \+ @ \))/d, 'plusJoin'],
    [/@ (OUTER JOIN)/d, 'outerJoin'],
    [/@ (FOR SYSTEM_TIME)/d, 'aliasBeforePeriod'],
    [/\bSELECT (TOP) (?:@ 0|\()/d, 'selectTop'],
    [/(DISTINCT @ ON) \(/d, 'distinctOn'],
    [/\* (EXCEPT) \( @/d, 'starExcept'],
    [/\( (\w+ @ \. \*) \)/d, 'qualifiedStar'],
    [/(\w+) \( [^()]*\) @ WITHIN GROUP/d, 'withinGroup'],
    [/\bOVER \( @ (GROUP BY)/d, 'groupByInOver'],
    [/\) @ (\() (?:PARTITION|ORDER) BY/d, 'missingOver'],
    [/\bDESCRIPTOR \( (\w+ @ \. \w+)/d, 'qualifiedDescriptor'],
    [/\b(?:ORDER BY|LIMIT) [^()]*@ (UNION|INTERSECT|EXCEPT) /d, 'orderBeforeUnion'],
    [/\b(?:FROM|JOIN) @ (')/d, 'quotedTable'],
    [/(?:SELECT|FROM|BY|AS|,) @ (\[)/d, 'bracketedName'],
    [/(?:TABLE|VIEW|FROM|INTO) (\w+ @ - \w+)/d, 'hyphenatedName'],
    [/(= @ <|@ =>) 0/d, 'reversedComparison'],
    [/\b(?:WHERE|HAVING|AND|OR) (?:(?!BY )[^(),])*@ (,)/d, 'commaInCondition'],
    [/\) @ (WITH) \w+ AS \(/d, 'secondWith'],
    [/, @ (DISTINCT) \w/d, 'secondDistinct'],
    [/^@ (FLINK SQL >)/d, 'pastedPrompt'],
    [/@ (#)/d, 'hashComment'],
    [/\bCREATE @ (TEMP) /d, 'tempAbbreviation'],
    [/\bINSERT (?:INTO|OVERWRITE) @ (TABLE) /d, 'insertIntoTable'],
    [/\) @ (INSERT) INTO/d, 'withBeforeInsert'],
    [/\bEXPLAIN (?:\( )?@ (CHANGELOG(?:_MODE| MODE|MODE)?|ANALYZE)\b/d, 'explainOption'],
    [/@ (UNIQUE) (?:[,()]|NOT)/d, 'uniqueConstraint'],
    [
      /@ (AUTO_INCREMENT|UNSIGNED|DEFAULT(?= ['0]| NULL| TRUE| FALSE| CURRENT| NOW)|CHECK(?= \()|REFERENCES(?= \w+ \()|FOREIGN KEY)/d,
      'otherConstraint',
    ],
    [/\b((?:\w*INT|INTEGER|STRING|FLOAT|DOUBLE) @ \() 0/d, 'sizeOfPlainType'],
    [/@ (DATETIME) (?:[,()]|NOT)/d, 'datetimeType'],
    [/\b(WITH @ TIME ZONE)/d, 'withTimeZone'],
    [/@ (MEMBER OF)/d, 'memberOf'],
    [/@ (\?)/d, 'placeholder'],
  ];
}

function shown(token: IToken): string {
  if (token.tokenType === StringLiteral) return "'";
  if (token.tokenType === NumberLiteral) return '0';
  return spellingOf(token) || '_';
}

export function otherHabit(failure: Failure): Problem | undefined {
  const { tokens, at } = failure;
  const first = Math.max(0, at - TOKENS_AROUND);
  const words = tokens.slice(first, at + TOKENS_AROUND).map(shown);
  const around = `${words.toSpliced(at - first, 0, '@').join(' ')} `;
  const tokensIn = (text: string): string[] => text.split(' ').filter((word) => word !== '' && word !== '@');
  for (const [pattern, habit] of patterns()) {
    const [start, end] = pattern.exec(around)?.indices?.[1] ?? [];
    if (start === undefined) continue;
    const offset = first + tokensIn(around.slice(0, start)).length;
    const atFault = tokensIn(around.slice(start, end));
    return { ...problem(failure, 'habit', offset, atFault.join(' '), offset + atFault.length - 1), habit };
  }
  return undefined;
}

/** Flink parses these statements, and none of the connectors here can carry them out. */
export function editOfRows(failure: Failure): Problem | undefined {
  const opening = failure.tokens.slice(0, 3).map(shown).join(' ');
  const [, words] = /^(DELETE FROM|UPDATE|TRUNCATE TABLE) \w/.exec(opening) ?? [];
  if (!words) return undefined;
  const length = words.split(' ').length;
  const table = failure.tokens[length].image.replaceAll('`', '');
  return problem(failure, 'editsRows', 0, table, length - 1);
}
