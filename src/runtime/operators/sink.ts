import { physicalColumns } from '../../catalog/table.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { running } from '../../diagnostics/running.js';
import type { Sink } from '../../planner/physical.js';
import { onRows } from '../changelog.js';
import type { Operator, OperatorContext } from '../operator.js';

/** Enforces the table's NOT NULL columns. The job's consumer does the writing. */
export function sink({ table, range }: Sink, { output }: OperatorContext): Operator {
  const required = physicalColumns(table).flatMap(({ name, type }, index) => (type.nullable ? [] : [{ name, index }]));
  return {
    inputs: onRows(output, (kind, row) => {
      for (const { name, index } of required) {
        if (row[index] === null) fail(running.nullIntoNotNull(range ?? table.range, name, table.name));
      }
      output.row(kind, row);
    }),
  };
}
