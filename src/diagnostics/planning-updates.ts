import type { SourceRange } from '../../grammar/source.js';
import { catalogue, type DiagnosticText } from './diagnostic.js';
import { tableException } from './flink-errors.js';

/** The plan node that changes rows after emitting them. */
export interface UpdateSource {
  readonly kind: string;
  readonly range?: SourceRange;
  /** `update`, or `update and delete`. */
  readonly changes: string;
  /** The node as Flink prints it. */
  readonly description: string;
}

const CAUSES: Readonly<Record<string, readonly [what: string, insertOnlyForm: string]>> = {
  groupAggregate: ['The aggregate updates a group with each new row', 'group by a window (TUMBLE, HOP, CUMULATE)'],
  deduplicate: [
    'Keeping the last row replaces the row that was kept',
    'keep the first row, or the last row of each window',
  ],
  rank: ['The Top-N replaces rows as better ones arrive', 'rank within a window, by window_start and window_end'],
  limit: ['The LIMIT replaces rows as others arrive', 'rank within a window, by window_start and window_end'],
  join: ['The join takes back rows when a match arrives or changes', 'use an interval, window or temporal join'],
  overAggregate: ['The OVER window renumbers rows as earlier ones arrive', 'order the window by a time attribute'],
};

function refusal(consumer: string, source: UpdateSource): Pick<DiagnosticText, 'kind' | 'flink' | 'related'> {
  return {
    kind: 'rejected',
    flink: tableException(
      `${consumer} doesn't support consuming ${source.changes} changes which is produced by node ${source.description}`,
    ),
    related: source.range && [{ at: source.range, message: 'The updates start here.' }],
  };
}

function causeOf({ kind }: UpdateSource): readonly [what: string, insertOnlyForm: string] {
  return CAUSES[kind] ?? ['The query updates its rows', 'make its input insert-only'];
}

export const updates = catalogue({
  sinkRefusesUpdates: (table: string, source: UpdateSource) => ({
    ...refusal(`Table sink '${table}'`, source),
    message: `${causeOf(source)[0]}, but a file can only be appended to, with or without a PRIMARY KEY.`,
    fix: `Write only the final rows with SET 'execution.runtime-mode' = 'batch'; or ${causeOf(source)[1]}, which gives only inserts; or write to a sink that takes updates ('connector' = 'print').`,
  }),
  operatorRefusesUpdates: (operator: string, source: UpdateSource) => ({
    ...refusal(`StreamPhysical${operator}`, source),
    message: `${causeOf(source)[0]}, but the ${operator} above it takes only inserts.`,
    fix: `Apply it before the updating step; or ${causeOf(source)[1]}, which gives only inserts; or use batch mode.`,
  }),
});
