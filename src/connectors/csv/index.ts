import { connectors } from '../../diagnostics/connectors.js';
import { batchOf, type Codec, type FileRows, type Format } from '../format.js';
import { optionPlace } from '../options.js';
import { CSV_OPTIONS, dialectOf } from './dialect.js';
import { recordsOf } from './records.js';
import { RowConverter } from './rows.js';
import { csvWriter } from './write.js';

export const csv: Format = {
  options: CSV_OPTIONS,
  configure(table): Codec {
    const dialect = dialectOf(table);
    return {
      ignoresErrors: dialect.ignoresErrors,
      writer: () => csvWriter(table, dialect),
      async *read(file, blocks, reading): AsyncIterable<FileRows> {
        if (dialect.skipsFirstLine)
          reading.report(connectors.firstLineSkipped(optionPlace(table, 'csv.ignore-first-line')));
        const converter = new RowConverter(table, dialect, file, reading);
        for await (const records of recordsOf(file, blocks, dialect)) {
          yield* batchOf(file, (rows, lines) => {
            for (let i = 0; i < records.cells.length; i++) {
              const broken = records.broken.size > 0 ? records.broken.get(i) : undefined;
              if (broken) reading.mismatches.dropRow(() => broken);
              const row = broken ? undefined : converter.convert(records.cells[i], records.lines[i]);
              if (!row) continue;
              rows.push(row);
              lines.push(records.lines[i]);
            }
          });
        }
      },
    };
  },
};
