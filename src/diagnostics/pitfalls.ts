import { catalogue } from './diagnostic.js';

/** Expressions that run, but probably not as meant, or not as they do on a cluster. */
export const pitfalls = catalogue({
  datePatternSlip: (written: string, meaning: string, meant: string) => ({
    kind: 'hint',
    message: `In a date pattern, ${written} is ${meaning}.`,
    fix: `You probably mean ${meant}.`,
  }),
  quotedKey: (name: string) => ({
    kind: 'hint',
    message: `'${name}' is a string, the same in every row, and not the column.`,
    fix: `Write \`${name}\`, bare or in backticks.`,
  }),
  comparedWithNull: (operator: string) => ({
    kind: 'hint',
    message: `Comparing with NULL by ${operator} gives NULL, so it is never true.`,
    fix: `Write ${operator === '=' ? 'IS NULL' : 'IS NOT NULL'}.`,
  }),
  invalidRegex: (pattern: string) => ({
    kind: 'hint',
    message: `'${pattern}' is not a valid regular expression, so it matches nothing.`,
    fix: 'Put a backslash before each bracket, dot, plus or star that stands for itself.',
  }),
  intervalUnitMisread: (unit: string) => ({
    kind: 'difference',
    message: `Flink 2.2 reads an interval of one ${unit} as one ${unit === 'WEEK' ? 'hour' : 'month'}. flinklet gives it its real length.`,
    fix: `Write it in ${unit === 'WEEK' ? 'days' : 'months'}, and both agree.`,
  }),
  booleanEqualsText: () => ({
    kind: 'difference',
    message: "In Flink 2.2 TRUE does not equal the text 'true'. flinklet reads the text as a BOOLEAN.",
    fix: 'Write TRUE or FALSE without quotes, and both agree.',
  }),
  digitsNotLiteral: (name: string) => ({
    kind: 'difference',
    message: `Flink 2.2 misplaces the point when ${name} of a DECIMAL takes its digits from a column. flinklet does not.`,
    fix: 'Write the number of digits as a literal, and both agree.',
  }),
  unreadableDate: () => ({
    kind: 'difference',
    message:
      'Some text does not match the pattern of TO_DATE. Flink 2.2 then gives a date in the year 5471; flinklet gives NULL.',
    fix: 'Write CAST(TO_TIMESTAMP(text, pattern) AS DATE), and both agree.',
  }),
  monthsCountedBackwards: () => ({
    kind: 'difference',
    message: 'Flink 2.2 counts a month too many back to the same day of the month. flinklet counts whole months.',
    fix: 'Pass the earlier time first, and both agree.',
  }),
  zoneTakenAsUtc: (name: string) => ({
    kind: 'hint',
    message: `CONVERT_TZ does not know the zone '${name}', and takes it as UTC.`,
    fix: "Name a region, such as 'Asia/Seoul', or an offset from GMT, such as 'GMT+09:00'.",
  }),
  likeEmptyPattern: () => ({
    kind: 'difference',
    message: "In Flink 2.2 every text is LIKE ''. In flinklet only the empty text is.",
    fix: "Write = '', and both agree.",
  }),
  bigintArgument: (name: string) => ({
    kind: 'difference',
    message: `Flink 2.2 accepts a BIGINT as this argument of ${name}, and then fails to compile the job. flinklet runs it.`,
    fix: 'CAST it to INT, and both agree.',
  }),
  timeBeforeEpoch: () => ({
    kind: 'difference',
    message:
      'Some timestamp here is before 1970. Flink 2.2 then takes the next day, and negative hours; flinklet does not.',
    fix: 'Use DATE_FORMAT for such timestamps, and both agree.',
  }),
  timeEqualsTexts: () => ({
    kind: 'difference',
    message: 'Flink 2.2 fails when one time is compared with several texts by = or <>. flinklet runs it.',
    fix: "Write typed literals, such as DATE '2026-03-01', and both agree.",
  }),
  textTakenForTime: () => ({
    kind: 'difference',
    message: 'Flink 2.2 may fail when a query computes with a time that it also equates with a text. flinklet runs it.',
    fix: "Write a typed literal, such as DATE '2026-03-01', and both agree.",
  }),
  floatPlusDouble: () => ({
    kind: 'difference',
    message: 'Flink 2.2 gives FLOAT for a FLOAT followed by a DOUBLE, and loses digits. flinklet gives DOUBLE.',
    fix: 'CAST the FLOAT to DOUBLE, and both agree.',
  }),
  extremeOfNullDecimals: (name: string) => ({
    kind: 'difference',
    message: `Flink 2.2 fails if ${name} meets NULL in a DECIMAL that it has to widen. flinklet gives NULL.`,
    fix: 'CAST the arguments to one DECIMAL type, and both agree.',
  }),
});
