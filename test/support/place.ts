import { positionOf, textOf } from '../../grammar/source.js';
import type { Diagnostic } from '../../src/diagnostics/diagnostic.js';

/** `query.sql:3:58` in a script, `data/a.csv:7` in a data file. */
export function placeOf({ at }: Diagnostic): string | undefined {
  if (at === undefined) return undefined;
  if ('file' in at) return `${at.file}:${at.line}`;
  const { line, column } = positionOf(at.source, at.start);
  return `${at.source.name}:${line}:${column}`;
}

/** The SQL that a diagnostic underlines. */
export function underlinedBy({ at }: Diagnostic): string | undefined {
  return at !== undefined && 'source' in at ? textOf(at) : undefined;
}
