import { catalogue } from './diagnostic.js';
import { tableException, validationException } from './flink-errors.js';

export const windowPlanning = catalogue({
  severalGroupWindows: () => ({
    kind: 'rejected',
    flink: tableException('Only a single window group function may be used in GROUP BY'),
    message: 'GROUP BY takes one window.',
    fix: 'Aggregate by the smaller window in a subquery, and by the larger one over its TUMBLE_ROWTIME.',
  }),
  groupWindowAligned: (name: string) => ({
    kind: 'rejected',
    flink: tableException(`${name} window with alignment is not supported yet.`),
    message: `GROUP BY ${name}(...) takes no alignment.`,
    fix: `Use the ${name} table function, whose last argument is an offset.`,
  }),
  groupWindowLength: () => ({
    kind: 'rejected',
    flink: tableException('Only constant window intervals with millisecond resolution are supported.'),
    message: "A window's length must be a constant interval above zero.",
    fix: "Write it as in INTERVAL '10' MINUTE.",
  }),
  groupWindowSelected: () => ({
    kind: 'unsupported',
    message: 'A group window is not a value, so flinklet does not select it.',
    fix: 'Select TUMBLE_START(...) or TUMBLE_END(...), or their HOP and SESSION forms.',
  }),
  rowtimeOfProctimeWindow: () => ({
    kind: 'rejected',
    flink: validationException('A proctime window cannot provide a rowtime attribute.'),
    message: 'This window does not have that time attribute: one of processing time has no rowtime.',
    fix: 'Select the end of the window instead.',
  }),
  sessionInBatch: () => ({
    kind: 'rejected',
    flink: tableException('Unaligned windows like session are not supported in batch mode yet.'),
    message: 'Batch mode has no SESSION table function.',
    fix: 'Use streaming mode.',
  }),
  groupSessionInBatch: (time: string, gap: number) => ({
    kind: 'rejected',
    flink: tableException(`Window SessionGroupWindow('w$, ${time}, ${gap}) is not supported right now.`),
    message: 'Batch mode has no session windows.',
    fix: 'Use streaming mode.',
  }),
  valueByArrivalInMergedWindow: (name: string, window: string, retracts: boolean) => ({
    kind: 'rejected',
    flink: validationException(
      `Could not find an implementation method 'merge' in class 'org.apache.flink.table.runtime.functions.aggregate.${name === 'FIRST_VALUE' ? 'First' : 'Last'}Value${retracts ? 'WithRetract' : ''}AggFunction' for function '${name}' that matches the following signature:`,
    ),
    message: `A ${window} window is merged from parts, and ${name} cannot be.`,
    fix: 'Use TUMBLE, or deduplicate within the window: ROW_NUMBER() OVER (PARTITION BY window_start, window_end ORDER BY the time).',
  }),
  unevenHop: (size: number, slide: number) => ({
    kind: 'rejected',
    flink: tableException(
      `HOP table function based aggregate requires size must be an integral multiple of slide, but got size ${size} ms and slide ${slide} ms`,
    ),
    message: "An aggregated HOP's size must be a whole number of slides.",
    fix: 'HOP takes the slide first and the size second: check their order.',
  }),
  offsetWindowDiffers: () => ({
    kind: 'difference',
    message: 'On a stream, Flink 2.2.0 can lose whole windows of an aggregate that has an offset. flinklet keeps them.',
    fix: 'To get the same on a cluster, shift the time column in the table instead, or use batch mode.',
  }),
  zonedWindowDiffers: (timeZone: string) => ({
    kind: 'difference',
    message: `On a stream, Flink 2.2.0 can lose long windows over TIMESTAMP_LTZ in ${timeZone}. flinklet keeps them.`,
    fix: 'To get the same on a cluster, window a plain TIMESTAMP column, or use batch mode.',
  }),
});
