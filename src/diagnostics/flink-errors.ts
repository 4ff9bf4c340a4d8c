/** Flink's reasons, as its client prints them: the exception's class, then the message. */
function reason(className: string): (message: string) => string {
  return (message) => `${className}: ${message}`;
}

export const validatorException = reason('org.apache.calcite.sql.validate.SqlValidatorException');
export const validationException = reason('org.apache.flink.table.api.ValidationException');
export const sqlValidateException = reason('org.apache.flink.sql.parser.error.SqlValidateException');
export const tableException = reason('org.apache.flink.table.api.TableException');
export const illegalArgumentException = reason('java.lang.IllegalArgumentException');
export const numberFormatException = reason('java.lang.NumberFormatException');
