// What to say of a name that no definition has.
import type { SourceRange } from '../../../grammar/source.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { nearest } from '../../diagnostics/nearest.js';
import { types } from '../../diagnostics/types.js';
import { aggregateNames } from '../aggregates/index.js';
import type { Expr } from '../expression.js';
import { refuseBareNull, signatureOf } from './signature.js';

/** Flink's built-in functions that flinklet lacks. */
const UNSUPPORTED = `
  ARRAY ARRAY_AGG ARRAY_APPEND ARRAY_CONCAT ARRAY_CONTAINS ARRAY_DISTINCT ARRAY_EXCEPT ARRAY_INTERSECT ARRAY_JOIN
  ARRAY_MAX ARRAY_MIN ARRAY_POSITION ARRAY_PREPEND ARRAY_REMOVE ARRAY_REVERSE ARRAY_SLICE ARRAY_SORT ARRAY_UNION
  CARDINALITY COLLECT CUME_DIST CURRENT_DATABASE DECODE ELEMENT ELT ENCODE GROUP_ID GROUPING GROUPING_ID HASH_CODE JSON
  JSON_ARRAY JSON_ARRAYAGG JSON_EXISTS JSON_OBJECT JSON_OBJECTAGG JSON_QUERY JSON_QUOTE JSON_STRING JSON_UNQUOTE
  JSON_VALUE MAP MAP_ENTRIES MAP_FROM_ARRAYS MAP_KEYS MAP_UNION MAP_VALUES ML_PREDICT NTILE OBJECT_OF OBJECT_UPDATE
  PARSE_JSON PARSE_URL PERCENT_RANK PERCENTILE PRINTF REGEXP_EXTRACT_ALL ROW SOURCE_WATERMARK SPLIT STR_TO_MAP
  TRY_PARSE_JSON TYPEOF UNHEX VECTOR_SEARCH`;

export function unsupportedFunctions(): string[] {
  return UNSUPPORTED.trim().split(/\s+/);
}

/** Other databases' functions, and how Flink says the same. */
const HABITS: Readonly<Record<string, string>> = {
  'LENGTH LEN STRLEN': 'CHAR_LENGTH(text)',
  'NVL ISNULL': 'COALESCE(a, b)',
  'IIF NVL2': 'IF(condition, a, b)',
  POW: 'POWER(a, b)',
  TRUNC: 'TRUNCATE(x, digits)',
  RANDOM: 'RAND()',
  UCASE: 'UPPER(text)',
  LCASE: 'LOWER(text)',
  MID: 'SUBSTRING(text, start, length)',
  'STRPOS CHARINDEX CONTAINS': 'POSITION(part IN text)',
  'SPLIT_PART SUBSTRING_INDEX': 'SPLIT_INDEX(text, separator, n), which counts from 0',
  STARTS_WITH: 'STARTSWITH(text, prefix)',
  ENDS_WITH: 'ENDSWITH(text, suffix)',
  'REGEXP_LIKE REGEXP_MATCHES RLIKE': 'REGEXP(text, pattern)',
  DATE: 'CAST(ts AS DATE)',
  'GETDATE SYSDATE': 'CURRENT_TIMESTAMP',
  'CURDATE TODAY': 'CURRENT_DATE',
  DAY: 'DAYOFMONTH(ts)',
  CONVERT: 'CAST(x AS type)',
  'DATE_TRUNC TIMESTAMP_TRUNC': 'FLOOR(ts TO DAY), or another unit',
  'DATE_PART DATEPART': 'EXTRACT(HOUR FROM ts), or another unit',
  'DATEDIFF DATE_DIFF MONTHS_BETWEEN AGE': 'TIMESTAMPDIFF(DAY, earlier, later), or another unit',
  'DATEADD DATE_ADD DATE_SUB ADD_MONTHS': "ts + INTERVAL '1' DAY, or TIMESTAMPADD(DAY, n, ts)",
  'TO_CHAR STRFTIME FORMAT_DATE': "DATE_FORMAT(ts, 'yyyy-MM-dd')",
  'STR_TO_DATE STRPTIME': "TO_TIMESTAMP(text, 'yyyy-MM-dd HH:mm:ss')",
  'TO_NUMBER SAFE_CAST': 'TRY_CAST(text AS DECIMAL(10, 2))',
  'STRING_AGG GROUP_CONCAT': "LISTAGG(text, ',')",
  FIRST: 'FIRST_VALUE(x)',
  LAST: 'LAST_VALUE(x)',
  ANY_VALUE: 'MIN(x) or FIRST_VALUE(x)',
  'MAX_BY MIN_BY ARG_MAX ARG_MIN': 'ROW_NUMBER() OVER (PARTITION BY key ORDER BY x), and keep the first row',
  'COUNTIF COUNT_IF': 'COUNT(*) FILTER (WHERE condition)',
  'ROWNUM ROWNUMBER ROW_NUM': 'ROW_NUMBER() OVER (PARTITION BY ... ORDER BY ...)',
};

const ORACLE_DECODE = "CASE x WHEN a THEN b ELSE c END: Flink's DECODE turns bytes into text";

const WINDOW_FUNCTIONS = ['ROW_NUMBER', 'RANK', 'DENSE_RANK', 'LAG', 'LEAD'];

/** The fix for a function of another database, whose name is in upper case. */
export function insteadOfFunction(name: string): string | undefined {
  const habit = Object.entries(HABITS).find(([names]) => names.split(' ').includes(name))?.[1];
  return habit && `Write ${habit}.`;
}

export function refuseFunction(
  name: string,
  args: readonly Expr[],
  known: readonly string[],
  range?: SourceRange,
): never {
  const upper = name.toUpperCase();
  if (upper === 'DECODE' && args.length !== 2) fail(types.wrongArgumentCount(range, upper, 2, ORACLE_DECODE));
  if (unsupportedFunctions().includes(upper)) fail(general.notSupported(range, `The function ${upper}`));
  refuseBareNull(args, { range });
  const meant = nearest(name, [...known, ...aggregateNames(), ...WINDOW_FUNCTIONS]);
  const fix = insteadOfFunction(upper) ?? (meant && `Did you mean ${meant}?`);
  // Flink's parser knows these by name, though no function stands behind them.
  const isParsed = /^(DATE|TIME|DATETIME|TIMESTAMP)_TRUNC$/.test(upper);
  const call = `${isParsed ? upper : name}(${signatureOf(args)})${isParsed ? '.' : ''}`;
  return fail(types.unknownFunction(range, name, call, fix));
}
