import { textOf } from '../../grammar/source.js';
import { parse, splitScript } from '../../src/client/parse.js';
import { type Diagnostic, SqlError } from '../../src/diagnostics/diagnostic.js';

export function parseScript(text: string) {
  const diagnostics: Diagnostic[] = [];
  const report = (diagnostic: Diagnostic) => diagnostics.push(diagnostic);
  const statements = [];
  try {
    for (const range of splitScript({ name: 'test.sql', text }, report)) statements.push(parse(range, report));
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    report(error.diagnostic);
  }
  return { statements, diagnostics };
}

/** The script with «» round the place of its first diagnostic. */
export function marked(text: string, { at }: Diagnostic) {
  return `${text.slice(0, at.start)}«${textOf(at)}»${text.slice(at.end)}`;
}

export function unmarked(text: string) {
  return text.replace(/[«»]/g, '');
}
