// OVER clauses, window table functions and group windows, as far as their text shows what is wrong.
import type { SourceRange } from '../../grammar/source.js';
import { catalogue, type DiagnosticText } from './diagnostic.js';
import { tableException, validationException } from './flink-errors.js';
import { invalid } from './names.js';

/** The definition of the table column that a window's time comes from. */
export interface TimeDefinition {
  readonly name: string;
  readonly range: SourceRange;
  readonly hasWatermark: boolean;
}

function withoutTimeAttribute(flink: string, definition: TimeDefinition | undefined): DiagnosticText {
  if (!definition || definition.hasWatermark) {
    return {
      kind: 'rejected',
      flink,
      message: 'This is an ordinary timestamp, so nothing tells when a window is complete.',
      fix: 'Use a column that has a WATERMARK, unchanged by any expression or aggregate, or an earlier `window_time`.',
    };
  }
  const { name, range } = definition;
  return {
    kind: 'rejected',
    flink,
    message: `\`${name}\` has no WATERMARK, so nothing tells when a window is complete.`,
    fix: `Add \`WATERMARK FOR ${name} AS ${name}\` to its CREATE TABLE.`,
    related: [{ at: range, message: `\`${name}\` is defined here.` }],
  };
}

export const windows = catalogue({
  overMissing: (name: string) =>
    invalid(
      'OVER clause is necessary for window functions',
      `${name} needs to know which rows to look at, and in what order.`,
      'Add `OVER (PARTITION BY ... ORDER BY ...)`.',
    ),
  overOnScalarCall: (name: string) =>
    invalid(
      'OVER must be applied to aggregate function',
      `${name} works on one row and takes no OVER.`,
      'Remove OVER.',
    ),
  unorderedRank: (name: string) =>
    invalid(
      'RANK or DENSE_RANK functions require ORDER BY clause in window specification',
      `${name} has no order to go by.`,
      'Add ORDER BY inside OVER (...).',
    ),
  filterWithOver: () =>
    invalid(
      'OVER must be applied to aggregate function',
      'An aggregate takes FILTER or OVER, but not both.',
      'Move the condition into the argument: `SUM(CASE WHEN ... THEN x END)`.',
    ),
  defaultOfOtherType: (found: string, offsetType: string, wanted: string) => ({
    kind: 'rejected',
    flink: tableException(`Please explicitly cast default value ${found} to ${offsetType}.`),
    message: `The default must have the type of the value, ${wanted}.`,
    fix: `Write \`CAST(... AS ${wanted})\`.`,
  }),
  badFrame: (flink: string, message: string, fix?: string) => invalid(flink, message, fix),
  windowRedefined: (flink: string, part: string) =>
    invalid(flink, `A window that builds on another cannot have this ${part}.`, 'Write the whole window in one place.'),
  wrongWindowArguments: (name: string, given: string, supported: string, form: string) =>
    invalid(
      `Cannot apply '${name}' to arguments of type '${name}(${given})'. Supported form(s): ${supported}`,
      'These arguments do not describe a window.',
      `Write \`${form}\`.`,
    ),
  argumentNameCase: (written: string, name: string, meant: string) =>
    invalid(
      `Param '${written}' not found in function '${name}'; did you mean '${meant}'?`,
      'The names of arguments are case-sensitive.',
      `Write \`${meant}\`.`,
    ),
  windowOverSetDiffers: (operator: string) => ({
    kind: 'difference',
    message: `Flink 2.2.0 windows only the first query of this ${operator}, and ignores the rest.`,
    fix: 'On a cluster, name it in a WITH clause or a view, and pass that as `TABLE name`.',
  }),
  bareWindowArgument: (name: string, form: string) =>
    invalid(
      `Column '${name}' not found in any table`,
      'A window function takes its table after TABLE, and its time column in DESCRIPTOR(...).',
      `Write \`${form}\`.`,
    ),
  partitionedWindow: (name: string) =>
    invalid(
      `Only tables with set semantics may be partitioned. Invalid PARTITION BY clause in the 0-th operand of table function '${name}'`,
      `Only SESSION takes PARTITION BY: the windows of ${name} are the same for every key.`,
      'Put the key in GROUP BY.',
    ),
  descriptorNotTimestamp: (signature: string, type: string) => ({
    kind: 'rejected',
    flink: validationException(
      `The window function ${signature} requires the timecol to be TIMESTAMP or TIMESTAMP_LTZ, but is ${type}.`,
    ),
    message: `Windows divide time, but this column is ${type}.`,
    fix: 'Add a computed TIMESTAMP(3) column with a WATERMARK, and name that.',
  }),
  descriptorWithoutWatermark: (type: string, definition: TimeDefinition | undefined) =>
    withoutTimeAttribute(
      validationException(`The window function requires the timecol is a time attribute type, but is ${type}.`),
      definition,
    ),
  groupWindowWithoutWatermark: (type: string, definition: TimeDefinition | undefined) =>
    withoutTimeAttribute(
      tableException(`Window aggregate can only be defined over a time attribute column, but ${type} encountered.`),
      definition,
    ),
  windowLengthNotLiteral: () => ({
    kind: 'rejected',
    flink: tableException('Only constant window descriptors are supported.'),
    message: "A window's length cannot be computed.",
    fix: "Write a literal, such as `INTERVAL '10' MINUTE`.",
  }),
  windowOfMonths: () => ({
    kind: 'rejected',
    flink: tableException(
      'Window aggregate only support SECOND, MINUTE, HOUR, DAY as the time unit. MONTH and YEAR time unit are not supported yet.',
    ),
    message: 'Months and years differ in length, so they cannot measure a window.',
    fix: "Use days, or group by `DATE_FORMAT(ts, 'yyyy-MM')`.",
  }),
  windowLengthNotPositive: (name: string, requirement: string) => ({
    kind: 'rejected',
    flink: validationException(`${name} table function based aggregate requires ${requirement}.`),
    message: "A window's length must be more than zero.",
  }),
  offsetPastSize: (size: number, offset: number) => ({
    kind: 'rejected',
    flink: validationException(
      `TUMBLE table function parameters must satisfy abs(offset) < size, but got size ${size} ms and offset ${offset} ms.`,
    ),
    message: "TUMBLE's second interval is an offset, and must be shorter than the window.",
    fix: 'For windows that overlap, use HOP.',
  }),
  repeatedWindow: (name: string) =>
    invalid('Duplicate window names not allowed', `Two windows are named \`${name}\`.`, 'Rename one.'),
  unevenCumulateStep: (size: number, step: number) => ({
    kind: 'rejected',
    flink: validationException(
      `CUMULATE table function based aggregate requires maxSize must be an integral multiple of step, but got maxSize ${size} ms and step ${step} ms.`,
    ),
    message: 'The steps do not add up to the size.',
    fix: 'Give the step first, then a size that is a whole number of steps.',
  }),
  groupWindowOutsideGroupBy: (name: string) =>
    invalid(
      `Group function '$${name}' can only appear in GROUP BY clause`,
      `${name}(...) forms groups and has no value.`,
      `Select ${name}_START(...) or ${name}_END(...), with the same arguments.`,
    ),
  groupWindowNotMatched: (name: string, kind: string) =>
    invalid(
      `Call to auxiliary group function '${name}' must have matching call to group function '$${kind}' in GROUP BY clause`,
      `${name} reads the window of a \`GROUP BY ${kind}(...)\` with the same arguments, and there is none.`,
      `Repeat the arguments of ${kind} exactly.`,
    ),
});
