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
  lagOverEqualTimes: () => ({
    kind: 'difference',
    message:
      'Rows of one partition share a time. flinklet gives each the LAG of its own place in the order of arrival; ' +
      'a Flink cluster gives them all the LAG of the last one.',
    fix: 'Partition by more columns, or deduplicate first, so that times are distinct.',
  }),
});
