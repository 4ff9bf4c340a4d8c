import type { SourceRange } from '../../grammar/source.js';
import { catalogue, type DataPlace } from './diagnostic.js';

export const running = catalogue({
  nullRowtime: (column: string, watermark: SourceRange | undefined) => ({
    kind: 'rejected',
    message: `\`${column}\` is NULL in this row, but a rowtime must have a value.`,
    fix: `Mend the row, or put the WATERMARK on a computed column such as COALESCE(${column}, TIMESTAMP '1970-01-01 00:00:00.000').`,
    flink: 'java.lang.RuntimeException: RowTime field should not be null, please convert it to a non-null long value.',
    related: watermark && [{ at: watermark, message: `This makes \`${column}\` the rowtime.` }],
  }),
  nullIntoNotNull: (column: string, sink: string | undefined) => ({
    kind: 'rejected',
    message: `The query gives NULL for \`${column}\`, which is NOT NULL in ${sink ? `\`${sink}\`` : 'the table that it reads'}.`,
    fix: sink
      ? 'Leave such rows out with WHERE ... IS NOT NULL, or supply a value with COALESCE.'
      : 'Mend the row, or declare the column without NOT NULL and outside the PRIMARY KEY.',
    flink:
      `org.apache.flink.table.runtime.operators.sink.constraint.EnforcerException: Column '${column}' is NOT NULL, ` +
      'however, a null value is being written into it. You can set job configuration ' +
      "'table.exec.sink.not-null-enforcer'='DROP' to suppress this exception and drop such records silently.",
  }),
  fallingRowDiffers: (end: number) => ({
    kind: 'difference',
    message:
      `A row of the top ${end} got a worse sort key, as when an aggregate stops being NULL or a SUM wraps round. ` +
      'Flink 2.2.0 assumes that this cannot happen here, so a cluster gives a wrong ranking.',
    fix: 'Order with NULLS LAST, or sum a BIGINT.',
  }),
  lateRowsDropped: (count: number, firstRow: string | undefined, place: DataPlace | undefined) => ({
    kind: 'hint',
    message:
      (count === 1 ? '1 row was dropped as late: it' : `${count} rows were dropped as late: they`) +
      ' arrived after the watermark had passed.' +
      (firstRow === undefined ? '' : ` The ${count === 1 ? 'row' : 'first'} was (${firstRow}).`),
    fix: "To wait for such rows, give the watermark a longer delay, as in WATERMARK FOR ts AS ts - INTERVAL '5' SECOND.",
    related: place && [{ at: place, message: count === 1 ? 'The late row.' : 'The first late row.' }],
  }),
});
