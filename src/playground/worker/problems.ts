import type { Diagnostic, Place } from '../../diagnostics/diagnostic.js';
import { describePlace } from '../../diagnostics/render.js';
import type { Finding } from '../../lab/index.js';
import type { Problem, Scripts } from '../protocol.js';

export function problemOf({ kind, at, message, fix, related = [] }: Diagnostic, scripts: Scripts): Problem {
  const details = related.map((other) => `${describePlace(other.at)}: ${other.message}`);
  return { kind, message, fix, details, place: at && describePlace(at), span: spanOf(at, scripts) };
}

export function problemOfFinding(finding: Finding, scripts: Scripts): Problem {
  const { message, fix, file, line, column, expected, found, range } = finding;
  const details = [`Expected: ${expected}`, `Found: ${found}`, ...finding.details];
  return { kind: 'finding', message, fix, details, place: `${file}:${line}:${column}`, span: spanOf(range, scripts) };
}

function spanOf(at: Place | undefined, { script }: Scripts): Problem['span'] {
  if (!at || 'file' in at) return undefined;
  return { in: at.source.text === script.text ? 'script' : 'ddl', from: at.start, to: at.end };
}
