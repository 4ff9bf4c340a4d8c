import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';

export const MAX_TEXT_LENGTH = 2 ** 24;

/** Call it before building text whose length a query chooses. */
export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) {
    fail(general.pastLimit(undefined, `A computed text of ${length} characters`, `${MAX_TEXT_LENGTH} characters`));
  }
}
