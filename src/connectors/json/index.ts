import { booleanValue } from '../../catalog/option-values.js';
import type { Table } from '../../catalog/table.js';
import { batchOf, type Codec, type FileRows, type Format } from '../format.js';
import { optionText, optionValue, refuseOption } from '../options.js';
import type { TimeSeparator } from '../value-text.js';
import { lineReader } from './rows.js';
import { jsonWriter } from './write.js';

export const json: Format = {
  options: [
    'json.decode.json-parser.enabled',
    'json.encode.decimal-as-plain-number',
    'json.encode.ignore-null-fields',
    'json.fail-on-missing-field',
    'json.ignore-parse-errors',
    'json.map-null-key.literal',
    'json.map-null-key.mode',
    'json.timestamp-format.standard',
  ],
  configure(table): Codec {
    const flag = (key: string): boolean => optionValue(table, key, booleanValue) ?? false;
    const ignoresErrors = flag('json.ignore-parse-errors');
    const failsOnMissingField = flag('json.fail-on-missing-field');
    if (ignoresErrors && failsOnMissingField) {
      const message = "This contradicts 'json.ignore-parse-errors'.";
      const flink = "fail-on-missing-field and ignore-parse-errors shouldn't both be true.";
      refuseOption(table, 'json.fail-on-missing-field', message, 'Remove one of the two options.', flink);
    }
    const separator = separatorOf(table);
    const plainDecimals = flag('json.encode.decimal-as-plain-number');
    const omitsNulls = flag('json.encode.ignore-null-fields');
    return {
      ignoresErrors,
      writer: () => jsonWriter(table, { separator, plainDecimals, omitsNulls }),
      async *read(file, blocks, reading): AsyncIterable<FileRows> {
        const rowsOf = lineReader(table, { ...reading, separator, failsOnMissingField });
        let line = 0;
        for await (const block of blocks) {
          yield* batchOf(file, (rows, lines) => {
            const lineBreak = block.includes('\n') ? '\n' : '\r';
            for (const text of (block.endsWith(lineBreak) ? block.slice(0, -1) : block).split(lineBreak)) {
              for (const row of rowsOf(text, { file, line: ++line })) {
                rows.push(row);
                lines.push(line);
              }
            }
          });
        }
      },
    };
  },
};

function separatorOf(table: Table): TimeSeparator {
  const key = 'json.timestamp-format.standard';
  const standard = optionText(table, key) ?? 'SQL';
  if (standard === 'SQL' || standard === 'ISO-8601') return standard === 'SQL' ? ' ' : 'T';
  const flink = `Unsupported value '${standard}' for timestamp-format.standard. Supported values are [SQL, ISO-8601].`;
  refuseOption(table, key, `'${standard}' is not a value of '${key}'.`, "Use 'SQL' or 'ISO-8601', in capitals.", flink);
}
