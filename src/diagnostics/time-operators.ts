import { catalogue } from './diagnostic.js';

export const timeOperators = catalogue({
  temporalJoinOnMoreThanKey: () => ({
    kind: 'difference',
    message:
      'This temporal join equates a column outside the primary key. flinklet tests the version that was valid at ' +
      'the time; a Flink cluster joins an older version if that one has the equal value.',
    fix: 'To get the same rows from both, write that equality as `a <= b AND a >= b`.',
  }),
  sessionsShareAnEnd: () => ({
    kind: 'difference',
    message:
      'Two sessions end at the same time and start at different times. flinklet ranks each by itself; a Flink ' +
      'cluster ranks their rows together.',
    fix: "Add the session's own PARTITION BY columns to those of the ranking.",
  }),
  lateRowPadded: () => ({
    kind: 'hint',
    message:
      'A row came after the watermark had passed it, and the version that was valid at its time was no longer ' +
      'held. It was padded with NULLs, as are any others like it.',
    fix: "To keep versions for such rows, give the watermark a longer delay, as in WATERMARK FOR ts AS ts - INTERVAL '5' SECOND.",
  }),
  batchRangeOverTimestamp: () => ({
    kind: 'difference',
    message:
      'In batch mode, Flink 2.2.0 fails to generate code for a RANGE frame whose distance is between timestamps.',
    fix: 'Order by a number of seconds, such as UNIX_TIMESTAMP(CAST(ts AS STRING)), and give the distance as a number.',
  }),
  updatingOverCrashes: (call: string) => ({
    kind: 'difference',
    message: `Flink 2.2.0 crashes on ${call} in a streaming OVER window that is not ordered by a time attribute.`,
    fix: 'Order by a column that has a WATERMARK, or use batch mode.',
  }),
  updatingRankOverTies: (name: string) => ({
    kind: 'difference',
    message:
      `Rows of one partition tie in the order. flinklet gives them their true ${name}; in a streaming OVER window ` +
      'that is not ordered by a time attribute, Flink 2.2.0 does not.',
    fix: 'Use batch mode.',
  }),
  lagOverEqualTimes: () => ({
    kind: 'difference',
    message:
      'Rows of one partition share a time. flinklet gives each the LAG of its own place in the order of arrival; ' +
      'a Flink cluster gives them all the LAG of the last one.',
    fix: 'Partition by more columns, or deduplicate first, so that times are distinct.',
  }),
});
