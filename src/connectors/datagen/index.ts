import { integerValue } from '../../catalog/option-values.js';
import { physicalColumns } from '../../catalog/table.js';
import type { RowBatch } from '../../runtime/job.js';
import type { Row } from '../../sql/values.js';
import type { Connector, Source } from '../connector.js';
import { allowOnly, optionValue } from '../options.js';
import { fieldOf } from './fields.js';

const DEFAULT_ROWS_PER_SECOND = 10_000;
const LARGEST_BATCH = 2048;
const BATCHES_PER_SECOND = 10;

export const datagen: Connector = {
  source(table): Source {
    const columns = physicalColumns(table);
    const fields = columns.map((column) => fieldOf(table, column));
    const fieldKeys = fields.flatMap(({ options }, i) =>
      ['kind', ...options].map((option) => `fields.${columns[i].name}.${option}`),
    );
    allowOnly(table, ['connector', 'number-of-rows', 'rows-per-second', 'scan.parallelism', ...fieldKeys]);
    const lengths = [optionValue(table, 'number-of-rows', integerValue(0)), ...fields.map(({ length }) => length)];
    const total = Math.min(...lengths.map((length) => length ?? Number.POSITIVE_INFINITY));
    const bounded = Number.isFinite(total);
    // A table that ends is not slowed down unless it asks to be.
    const rate =
      optionValue(table, 'rows-per-second', integerValue(1)) ??
      (bounded ? Number.POSITIVE_INFINITY : DEFAULT_ROWS_PER_SECOND);
    const batchSize = Math.min(Math.ceil(rate / BATCHES_PER_SECOND), LARGEST_BATCH);
    return {
      bounded,
      async *open(used, { host }): AsyncIterable<RowBatch> {
        let index = 0;
        while (index < total) {
          const now = host.now();
          const rows: Row[] = [];
          for (; index < total && rows.length < batchSize; index++)
            rows.push(used.map((i) => fields[i].next(index, now)));
          yield { rows, placeOf: () => undefined };
          const wait = now + (1000 * rows.length) / rate - host.now();
          if (index < total && wait > 0) await host.sleep(wait);
        }
      },
    };
  },
};
