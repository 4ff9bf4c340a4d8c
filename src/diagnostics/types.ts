import { catalogue } from './diagnostic.js';
import { tableException, validationException, validatorException } from './flink-errors.js';

const codeGenException = 'org.apache.flink.table.planner.codegen.CodeGenException';
const calciteException = 'org.apache.calcite.runtime.CalciteException';

function unknownTypeReason(name: string, hasSize: boolean): string {
  if (hasSize) return 'org.apache.flink.sql.parser.impl.ParseException: Encountered "(".';
  if (name.toUpperCase() === 'REAL') return tableException('Type is not supported: REAL');
  return validatorException(`Unknown identifier '${name}'`);
}

/** Types, literals, casts and calls, as they are checked. */
export const types = catalogue({
  unknownType: (name: string, hasSize: boolean, meant?: string) => ({
    kind: 'rejected',
    flink: unknownTypeReason(name, hasSize),
    message: `Flink has no type named ${name}.`,
    fix: meant ? `Write ${meant}.` : 'Use a type such as STRING, INT, BIGINT, DECIMAL(10, 2) or TIMESTAMP(3).',
  }),
  badDecimalSize: (precision: number, scale: number) => ({
    kind: 'rejected',
    flink: validationException(
      precision < 1
        ? 'Decimal precision must be between 1 and 38 (both inclusive).'
        : `Decimal scale must be between 0 and the precision ${precision} (both inclusive).`,
    ),
    message: `DECIMAL(${precision}, ${scale}) has too few digits: the first number counts them all, the fraction's too.`,
    fix: `Write a larger precision, such as DECIMAL(${Math.min(scale + 8, 38)}, ${scale}).`,
  }),
  numberOutOfRange: (text: string) => ({
    kind: 'rejected',
    flink: validatorException(`Numeric literal '${text}' out of range`),
    message: `${text} is too large for a number literal.`,
    fix: "Cast it from text, as in CAST('12345678901234567890' AS DECIMAL(38, 0)).",
  }),
  badTimeLiteral: (type: string, text: string, form: string) => ({
    kind: 'rejected',
    flink: `${calciteException}: Illegal ${type} literal '${text}': not in format '${form}'`,
    message: `'${text}' is not a ${type}.`,
    fix: `Write one that exists, as '${form}'.`,
  }),
  badIntervalLiteral: (text: string, qualifier: string, example: string) => ({
    kind: 'rejected',
    flink: validatorException(`Illegal interval literal format '${text}' for INTERVAL ${qualifier}`),
    message: `'${text}' is not an interval of ${qualifier}.`,
    fix: `Put only the amount in the quotes, as in INTERVAL '${example}' ${qualifier}.`,
  }),
  intervalTooLong: (amount: string, unit: string, precision: number) => ({
    kind: 'rejected',
    flink: validatorException(`Interval field value ${amount} exceeds precision of ${unit}(${precision}) field`),
    message: `An interval's first field holds ${precision} digits unless it declares more.`,
    fix: `Write ${unit}(${amount.replace(/\D/g, '').length}) in place of ${unit}.`,
  }),
  cannotCast: (from: string, to: string) => ({
    kind: 'rejected',
    flink: validatorException(`Cast function cannot convert value of type ${from} to type ${to}`),
    message: `There is no cast from ${from} to ${to}.`,
    fix: 'If its text has the right form, cast it to STRING first.',
  }),
  timestampToNumber: (from: string) => ({
    kind: 'rejected',
    flink: validationException(
      `The cast from ${from} type to NUMERIC type is not allowed.${from === 'TIMESTAMP' ? " It's recommended to use UNIX_TIMESTAMP(CAST(timestamp_col AS STRING)) instead." : ''}`,
    ),
    message: 'A timestamp cannot be cast to a number.',
    fix: 'UNIX_TIMESTAMP(CAST(ts AS STRING)) gives its seconds since 1970.',
  }),
  numberToTimestamp: (to: string) => ({
    kind: 'rejected',
    flink: validationException(
      to === 'TIMESTAMP'
        ? "The cast from NUMERIC type to TIMESTAMP type is not allowed. It's recommended to use TO_TIMESTAMP(FROM_UNIXTIME(numeric_col)) instead, note the numeric is in seconds."
        : "The cast from NUMERIC type to TIMESTAMP_LTZ type is not allowed. It's recommended to use TO_TIMESTAMP_LTZ(numeric_col, precision) instead.",
    ),
    message: 'A number cannot be cast to a timestamp.',
    fix: 'TO_TIMESTAMP_LTZ(n, 3) reads milliseconds since 1970, and TO_TIMESTAMP_LTZ(n, 0) seconds.',
  }),
  unknownFunction: (name: string, call: string, fix?: string) => ({
    kind: 'rejected',
    flink: validatorException(`No match found for function signature ${call}`),
    message: `Flink has no function named ${name}.`,
    fix: fix ?? 'docs/functions.md lists the functions.',
  }),
  wrongArgumentCount: (name: string, expected: number, usage: string) => ({
    kind: 'rejected',
    flink: validatorException(`Invalid number of arguments to function '${name}'. Was expecting ${expected} arguments`),
    message: `${name} does not take this number of arguments.`,
    fix: `Write ${usage}.`,
  }),
  noFormOfThisLength: (name: string, signature: string, usage: string) => ({
    kind: 'rejected',
    flink: validatorException(`No match found for function signature ${name}(${signature}).`),
    message: `${name} does not take this number of arguments.`,
    fix: `Write ${usage}.`,
  }),
  literalDivisionByZero: () => ({
    kind: 'rejected',
    flink: 'java.lang.ArithmeticException: Division by zero',
    message: 'This divides by zero.',
  }),
  fractionOfInterval: (factor: string, interval: string) => ({
    kind: 'rejected',
    flink: `${codeGenException}: Unsupported casting from ${factor} to ${interval}.`,
    message: 'An interval can be multiplied only by an integer.',
    fix: 'Use a smaller unit, and CAST the number to BIGINT.',
  }),
  wrongArgumentTypes: (name: string, given: string, firstForm: string, fix: string) => ({
    kind: 'rejected',
    flink: validatorException(
      `Cannot apply '${name}' to arguments of type '${given}'. Supported form(s): ${firstForm}`,
    ),
    message: `${name} does not take these types: ${given.replace(/<([A-Z][^<>]*)>/g, '$1').replaceAll('VARCHAR(2147483647)', 'STRING')}.`,
    fix,
  }),
  invalidArguments: (name: string, usage: string) => ({
    kind: 'rejected',
    flink: validationException('Invalid input arguments.'),
    message: `${name} does not take these arguments.`,
    fix: `Write ${usage}, with a CAST where a type differs.`,
  }),
  untypedNullArgument: () => ({
    kind: 'rejected',
    flink: validatorException("Illegal use of 'NULL'"),
    message: 'A bare NULL has no type, and this call needs one.',
    fix: 'Give it a type, as in CAST(NULL AS STRING).',
  }),
  textEqualsNumber: (left: string, right: string) => ({
    kind: 'rejected',
    flink: validationException(`implicit type conversion between ${left} and ${right} is not supported now`),
    message: 'Text cannot be tested for equality with a number.',
    fix: 'Quote the number or unquote the text, or CAST one side to the type of the other.',
  }),
  caseNotBoolean: (type: string) => ({
    kind: 'rejected',
    flink: validatorException('Expected a boolean type'),
    message: `WHEN needs a condition, but this is ${type}.`,
    fix: 'Compare it with something, as in WHEN x > 0.',
  }),
  caseAllNull: () => ({
    kind: 'rejected',
    flink: validatorException('ELSE clause or at least one THEN clause must be non-NULL'),
    message: 'Every result of this CASE is a bare NULL, so it has no type.',
    fix: 'Give one a type, as in CAST(NULL AS STRING).',
  }),
  caseMixesTypes: (names: string) => ({
    kind: 'rejected',
    flink: validatorException('Illegal mixing of types in CASE or COALESCE statement'),
    message: `The results of this CASE have no common type: ${names}.`,
    fix: 'CAST them to one type.',
  }),
  cannotOrder: (left: string, right: string) => ({
    kind: 'rejected',
    flink: validationException(
      `All types in a comparison should support both 'EQUALS' and 'ORDER' comparison with each other. Can not compare ${left} with ${right}`,
    ),
    message: `${left} and ${right} cannot be compared.`,
    fix: 'CAST the arguments to one type.',
  }),
  unitDoesNotApply: (flink: string, unit: string, type: string) => ({
    kind: 'rejected',
    flink,
    message: `The unit ${unit} does not apply to ${type} here.`,
    fix: 'Use another unit, or CAST the value to TIMESTAMP(3).',
  }),
  mixedTimestampKinds: () => ({
    kind: 'rejected',
    flink: `${codeGenException}: TIMESTAMP_LTZ only supports diff between the same type.`,
    message: 'Only one of these times is a TIMESTAMP_LTZ.',
    fix: 'CAST one to the type of the other.',
  }),
  watermarkOfPlainColumn: (type: string) => ({
    kind: 'rejected',
    flink: validationException(
      type.startsWith('TIMESTAMP')
        ? `The argument of CURRENT_WATERMARK() must be a rowtime attribute, but was '${type}'.`
        : `CURRENT_WATERMARK() must be called with a single rowtime attribute argument, but '${type}' cannot be a time attribute.`,
    ),
    message: 'CURRENT_WATERMARK takes the column that the WATERMARK is declared for.',
    fix: 'Pass that column, unchanged, in streaming mode.',
  }),
});
