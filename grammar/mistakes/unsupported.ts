import type { IToken } from 'chevrotain';
import { tokenMatcher } from 'chevrotain';
import { Identifier, spellingOf } from '../tokens.js';

/** Valid Flink SQL that the grammar leaves out, and the first and last of the tokens that show it. */
export interface Construct {
  readonly name: string;
  readonly first: number;
  readonly last: number;
}

/** Patterns over the statement's first words. What a pattern matches is the construct's name. */
function statementPatterns(): RegExp[] {
  return [
    /^(CREATE|DROP|ALTER)( OR ALTER)?( TEMPORARY)?( SYSTEM)? (FUNCTION|CATALOG|DATABASE|MODEL|MATERIALIZED TABLE)\b/,
    /^(ALTER (TABLE|VIEW)|(CREATE OR )?REPLACE TABLE|ANALYZE TABLE|MERGE INTO|CALL)\b/,
    /^((ADD|REMOVE) JAR|(UN)?LOAD MODULE|USE MODULES|STOP JOB|(COMPILE( AND EXECUTE)?|EXECUTE) PLAN|UPSERT INTO)\b/,
    /^SHOW ((USER )?FUNCTIONS|(FULL )?MODULES|JARS|JOBS|PARTITIONS|PROCEDURES|MODELS|MATERIALIZED TABLES)\b/,
    /^SHOW \w+( NOT)? ILIKE\b/,
    /^SHOW CREATE (CATALOG|MODEL|MATERIALIZED TABLE)\b/,
    /^DESC(RIBE)? (CATALOG|DATABASE|FUNCTION|JOB|MODEL|SELECT)\b/,
    /^EXPLAIN( \w+)? (CREATE|REPLACE)( OR REPLACE)? TABLE\b/,
  ];
}

/** Patterns over the token before the one that failed, `@`, and the tokens from there on. A quoted name is `_`. */
function clausePatterns(): [RegExp, string][] {
  return [
    [/@ MATCH_RECOGNIZE \(/, 'MATCH_RECOGNIZE'],
    [/@ UNNEST \(/, 'UNNEST'],
    [/@ LATERAL (\(|TABLE|\w+ \()/, 'LATERAL'],
    [/(CROSS @|OUTER @|@ OUTER) APPLY/, 'CROSS APPLY or OUTER APPLY'],
    [/@ (TABLESAMPLE \w+|(?:UN)?PIVOT) \(/, '$1'],
    [/@ (GROUPING SETS|ROLLUP|CUBE|GROUPING) \(/, '$1'],
    [/@ (ARRAY|MULTISET) [[(]/, 'The $1 constructor'],
    [/MAP @ \[/, 'The MAP constructor'],
    [/@ (ARRAY|MULTISET|ROW|STRUCTURED) </, 'The $1 type'],
    [/@ (ROW|RAW) \(/, 'The $1 type'],
    [/MAP @ </, 'The MAP type'],
    [/^(?!AS )[\w)]+ @ (ARRAY|MULTISET|VARIANT) ([,)]|NOT)/, 'The $1 type'],
    [/@ INTERVAL (YEAR|MONTH|DAY|HOUR|MINUTE|SECOND)\b/, 'The INTERVAL type'],
    [/^(_|\)) @ \[/, 'Taking an element with [ ]'],
    [/@ (JSON_(?:ARRAY|ARRAYAGG|EXISTS|OBJECT|OBJECTAGG|QUERY|VALUE)) \(/, '$1'],
    [/(IS|NOT) @ JSON\b/, 'IS JSON'],
    [/@ METADATA\b/, 'A METADATA column'],
    [/@ PARTITIONED BY/, 'PARTITIONED BY'],
    [/@ DISTRIBUTED (BY|INTO)/, 'DISTRIBUTED BY'],
    [/@ PARTITION \(/, 'INSERT into a PARTITION'],
    [/@ (IGNORE|RESPECT) NULLS/, '$1 NULLS'],
    [/(IGNORE|RESPECT) @ NULLS/, '$1 NULLS'],
    [/@ OVERLAPS \(/, 'OVERLAPS'],
    [/[=<>] @ (SOME|ANY|ALL) \(/, 'A comparison with $1'],
    [/WITH @ RECURSIVE\b/, 'WITH RECURSIVE'],
    [/@ MODEL _|MODEL @ _/, 'A MODEL argument'],
    [/@ TIMESTAMP WITH LOCAL/, 'A TIMESTAMP WITH LOCAL TIME ZONE literal'],
    [/^\) @ (YEAR|MONTH|DAY|HOUR|MINUTE|SECOND)\b/, 'A difference of times with a unit'],
    [/^X @ '/, 'A binary literal'],
    [/^E @ '/, "An E'...' string"],
    [/^\) @ \. _/, 'Taking a field of a ROW'],
    [/@ \{ _/, 'JDBC escape syntax'],
    [/@ CHARACTER SET/, 'CHARACTER SET'],
    [/@ =>/, 'A named argument of a scalar function'],
  ];
}

/** The words that the patterns name though they are not reserved. */
const SOFT_WORDS = /^(APPLY|SETS|MAP|JSON|METADATA|PARTITIONED|IGNORE|RESPECT|NULLS|MODEL|BERNOULLI|X|E)$/;

function shown(token: IToken | undefined): string {
  if (!token) return '';
  const spelling = spellingOf(token);
  if (tokenMatcher(token, Identifier)) return SOFT_WORDS.test(spelling) ? spelling : '_';
  return spelling || token.image[0];
}

/** Tells whether the grammar stopped at `failed` because of something that Flink has and flinklet lacks. */
export function unsupportedConstruct(tokens: readonly IToken[], failed: number): Construct | undefined {
  const opening = tokens.slice(0, 6).map(spellingOf).join(' ');
  for (const pattern of statementPatterns()) {
    const name = pattern.exec(opening)?.[0];
    if (name) return { name, first: 0, last: name.split(' ').length - 1 };
  }
  const around = `${shown(tokens[failed - 1])} @ ${tokens
    .slice(failed, failed + 3)
    .map(shown)
    .join(' ')}`;
  for (const [pattern, name] of clausePatterns()) {
    const match = pattern.exec(around);
    if (match) return { name: name.replace('$1', match[1]), first: failed, last: failed };
  }
  const arrayAggregate = tokens.findLastIndex((token, index) => index < failed && spellingOf(token) === 'ARRAY_AGG');
  if (arrayAggregate >= 0 && /@ (ORDER BY|IGNORE|RESPECT)/.test(around))
    return { name: 'The aggregate function ARRAY_AGG', first: arrayAggregate, last: arrayAggregate };
  const isAfterPath = spellingOf(tokens[failed - 2]) === '.' && !tokens.some((token) => spellingOf(token) === 'INSERT');
  if (isAfterPath && around.startsWith('_ @ ('))
    return { name: 'A function of a catalog', first: failed - 1, last: failed - 1 };
  const isColumnList = spellingOf(tokens[0]) === 'CREATE' && spellingOf(tokens[failed - 2]) === '(';
  const hasQuery = tokens.some((token) => spellingOf(token) === 'SELECT');
  if (
    isColumnList &&
    hasQuery &&
    /^_ @ [,)]/.test(around) &&
    !tokens.slice(0, failed).some((token) => spellingOf(token) === 'AS')
  ) {
    return { name: 'A list of bare column names in CREATE TABLE AS', first: failed - 1, last: failed - 1 };
  }
  return undefined;
}
