import { client } from './client.js';
import { type Diagnostic, type Place, SqlError } from './diagnostic.js';
import { general } from './general.js';

/** The diagnostic for anything that a statement throws. One with no place of its own gets the statement's. */
export function diagnosticOf(error: unknown, statement?: Place): Diagnostic {
  if (error instanceof SqlError) return { ...error.diagnostic, at: error.diagnostic.at ?? statement };
  if (error instanceof RangeError && error.message.includes('call stack')) {
    return general.pastLimit(statement, "This statement's depth", 'the call stack', 'Nest it less deeply.');
  }
  if (error instanceof RangeError && /Invalid (string|array) length|maximum size/.test(error.message)) {
    return general.pastLimit(statement, 'What this statement holds at once', 'what JavaScript can store in one value');
  }
  return client.internalError(statement, error instanceof Error ? `${error.name}: ${error.message}` : String(error));
}
