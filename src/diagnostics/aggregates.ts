import { catalogue } from './diagnostic.js';
import { tableException, validatorException } from './flink-errors.js';

export const aggregates = catalogue({
  aggregateArgumentCount: (name: string, expected: number, usage: string) => ({
    kind: 'rejected',
    message: `${name} is given the wrong number of arguments.`,
    fix: `Write it as ${usage}.`,
    flink: validatorException(`Invalid number of arguments to function '${name}'. Was expecting ${expected} arguments`),
  }),
  aggregateArgumentType: (name: string, found: readonly string[], parameter: string) => ({
    kind: 'rejected',
    message: `${name} takes ${parameter === 'NUMERIC' ? 'numbers' : 'text'}, but is given ${found.join(' and ')}.`,
    fix: `Convert the value first, as in CAST(x AS ${parameter === 'NUMERIC' ? 'INT' : 'STRING'}).`,
    flink: validatorException(
      `Cannot apply '${name}' to arguments of type '${name}(${found.map((type) => `<${type}>`).join(', ')})'. ` +
        `Supported form(s): '${name}(<${parameter}>)'`,
    ),
  }),
  aggregateOfInterval: (name: string, type: string) => ({
    kind: 'rejected',
    message: `${name} cannot compare intervals.`,
    fix: 'Aggregate a number, such as the result of TIMESTAMPDIFF.',
    flink: tableException(
      `${name[0]}${name.slice(1).toLowerCase()} aggregate function does not support type: ''${type}''.`,
    ),
  }),
  countOfSeveralColumns: () => ({
    kind: 'rejected',
    message: 'COUNT takes one argument.',
    fix: 'To count combinations, use COUNT(*) over a subquery with SELECT DISTINCT.',
    flink: tableException('We now only support the count of one field.'),
  }),
  separatorNotLiteral: (name: string) => ({
    kind: 'rejected',
    message: `The separator of ${name} must be a string literal.`,
    fix: `Write it in quotes, as in ${name}(x, ', ').`,
    flink: validatorException(`Argument to function '${name}' must be a literal`),
  }),
  severalRowsForOneValue: () => ({
    kind: 'rejected',
    message: 'A query that is used as a single value gave more than one row.',
    fix: 'Aggregate it, as with MAX, or compare with IN.',
    flink: 'org.apache.flink.table.api.TableRuntimeException: SingleValueAggFunction received more than one element.',
  }),
});
