import { catalogue } from './diagnostic.js';
import { tableException } from './flink-errors.js';
import { howToBound, type UnboundedRank, whyUnbounded } from './planning-ranks.js';

const USE_BATCH = "use batch mode: SET 'execution.runtime-mode' = 'batch';";

export const ordering = catalogue({
  sortOnStream: (column: string, isTimeAttribute: boolean) => ({
    kind: 'rejected',
    flink: tableException('Sort on a non-time-attribute field is not supported.'),
    message: isTimeAttribute
      ? `A stream has no last row, so it cannot be sorted by \`${column}\` descending.`
      : `A stream never ends, so it can be sorted only by a time attribute, and \`${column}\` is not one.`,
    fix: `Add a LIMIT to make it a Top-N, or ${USE_BATCH}`,
  }),
  offsetWithoutLimit: () => ({
    kind: 'rejected',
    flink: tableException('FETCH is missed, which on streaming table is not supported currently.'),
    message: 'On a stream, OFFSET needs a LIMIT.',
    fix: `Add a LIMIT, or ${USE_BATCH}`,
  }),
  sortedOffsetWithoutLimit: () => ({
    kind: 'rejected',
    flink: tableException('Not support limitEnd is max value now!'),
    message: 'After ORDER BY, OFFSET needs a LIMIT.',
    fix: 'Add a LIMIT.',
  }),
  severalOverWindows: () => ({
    kind: 'rejected',
    flink: tableException(
      'Over Agg: Unsupported use of OVER windows. All aggregates must be computed on the same window. please re-check the over window statement.',
    ),
    message: 'On a stream, all the OVER calls of one SELECT must have the same partition, order and frame.',
    fix: `Give them one window, or ${USE_BATCH}`,
  }),
  overNeedsOneOrderKey: (rank: UnboundedRank | undefined) => ({
    kind: 'rejected',
    flink: tableException('The window can only be ordered by a single time column.'),
    message: `${rank ? `${whyUnbounded(rank)} ` : ''}On a stream, an OVER window needs exactly one ORDER BY column.`,
    fix: rank ? howToBound(rank) : `Order it by the table's time attribute alone, or ${USE_BATCH}`,
  }),
  overDescending: () => ({
    kind: 'rejected',
    flink: tableException('The window can only be ordered in ASCENDING mode.'),
    message: 'On a stream, an OVER window must be ordered ascending.',
    fix: `Remove DESC, or ${USE_BATCH}`,
  }),
  overFollowing: () => ({
    kind: 'rejected',
    flink: tableException('OVER RANGE FOLLOWING windows are not supported yet.'),
    message: 'On a stream, a frame must start at a PRECEDING row and end at the CURRENT ROW.',
    fix: `Write \`BETWEEN ... PRECEDING AND CURRENT ROW\`, or ${USE_BATCH}`,
  }),
  boundedOverWithoutTime: () => ({
    kind: 'rejected',
    flink: tableException('Non-time attribute sort is not supported for bounded OVER window.'),
    message: 'On a stream, a frame of limited length must be ordered by a time attribute.',
    fix: `Order by a column that has a WATERMARK, or ${USE_BATCH}`,
  }),
  distinctOverInBatch: () => ({
    kind: 'rejected',
    flink: 'org.apache.calcite.tools.ValidationException: Distinct not supported in Windowing function!',
    message: 'Batch mode has no DISTINCT aggregate over a window.',
    fix: 'Use GROUP BY and a join, or streaming mode.',
  }),
  leadOnStream: () => ({
    kind: 'rejected',
    flink: tableException('LEAD Function is not supported in stream mode.'),
    message: 'LEAD reads a row that has not arrived yet.',
    fix: `Look back from the later row with LAG, or ${USE_BATCH}`,
  }),
});
