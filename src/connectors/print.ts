// The two sinks that keep nothing.
import { booleanValue } from '../catalog/option-values.js';
import { physicalColumns } from '../catalog/table.js';
import type { Formatter } from '../sql/format.js';
import { isTimestamp, type SqlType } from '../sql/types.js';
import type { Connector, Destination, TableWriter } from './connector.js';
import { allowOnly, COMMON_OPTIONS, optionText, optionValue } from './options.js';
import { TextOutput } from './text-output.js';
import { valueWriter } from './value-text.js';

function nothing(): void {}

export const blackhole: Connector = {
  sink(table): Destination {
    allowOnly(table, COMMON_OPTIONS);
    return {
      accepts: 'upserts',
      open: async () => ({ row: nothing, drain: nothing }),
    };
  },
};

export const print: Connector = {
  sink(table): Destination {
    allowOnly(table, [...COMMON_OPTIONS, 'print-identifier', 'sink.parallelism', 'standard-error']);
    optionValue(table, 'standard-error', booleanValue);
    const identifier = optionText(table, 'print-identifier');
    const prefix = identifier ? `${identifier}> ` : '';
    return {
      accepts: 'retractions',
      async open(_, { host }): Promise<TableWriter> {
        const printers = physicalColumns(table).map(({ type }) => javaText(type));
        const output = new TextOutput((text) => host.print(text));
        return {
          row(kind, row): void {
            const cells = row.map((value, i) => (value === null ? 'null' : printers[i](value)));
            output.add(`${prefix}${kind}[${cells.join(', ')}]\n`);
          },
          drain: () => output.flush(),
        };
      },
    };
  },
};

/** Java's `toString`: fractions come in threes, and a wall clock leaves out zero seconds. */
function javaText(type: SqlType): Formatter {
  const write = valueWriter(type, 'T');
  if (!isTimestamp(type) && type.name !== 'TIME') return write;
  const inThrees = (_: string, digits: string): string => `.${digits.padEnd(3 * Math.ceil(digits.length / 3), '0')}`;
  return (value) =>
    write(value)
      .replace(/\.(\d+)/, inThrees)
      .replace(/:00$/, '');
}
