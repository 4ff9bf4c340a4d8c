import { eastAsianWidth } from 'get-east-asian-width';
import { positionOf, type SourceRange } from '../../grammar/source.js';
import { BLUE, BOLD, type Paint, painter, RED, YELLOW } from './colour.js';
import type { Diagnostic, DiagnosticKind, Place } from './diagnostic.js';

const HEADINGS: Record<DiagnosticKind, readonly [label: string, colour: string]> = {
  rejected: ['error', RED],
  unsupported: ['unsupported', RED],
  hint: ['hint', BLUE],
  difference: ['differs from Flink', YELLOW],
};

/** A longer source line is shown from this many characters before the place to as many after. */
const CONTEXT = 100;

/** The text for a terminal, ending in a line break: place, code, cause, the source line with a caret, and the fix. */
export function renderDiagnostic(diagnostic: Diagnostic, { colour = false }: { colour?: boolean } = {}): string {
  const paint = painter(colour);
  const { at, code, message, related = [], fix } = diagnostic;
  const [label, tint] = HEADINGS[diagnostic.kind];
  const lines = [
    `${at ? `${paint(BOLD, describePlace(at))}: ` : ''}${paint(tint, `${label}[${code}]`)}: ${printable(message)}`,
    ...excerpt(at, paint, tint),
    ...related.flatMap((other) => [
      `  ${paint(BOLD, describePlace(other.at))}: ${printable(other.message)}`,
      ...excerpt(other.at, paint, BLUE),
    ]),
  ];
  if (fix) lines.push(`  ${paint(BOLD, 'fix')}: ${printable(fix).replaceAll('\n', '\n       ')}`);
  return `${lines.join('\n')}\n`;
}

/** `file:line:column`, or `file:line` in a data file. */
export function describePlace(at: Place): string {
  if ('file' in at) return printable(`${at.file}:${at.line}`);
  const { line, column } = positionOf(at.source, at.start);
  return printable(`${at.source.name}:${line}:${column}`);
}

function excerpt(at: Place | undefined, paint: Paint, tint: string): string[] {
  if (!at || 'file' in at) return [];
  const { line, before, marked, after } = splitLine(at);
  const gutter = String(line).padStart(5);
  const caret = paint(tint, '^'.repeat(Math.max(1, terminalWidth(marked))));
  return [
    `${gutter} | ${before}${marked}${after}`.trimEnd(),
    `${' '.repeat(gutter.length)} | ${' '.repeat(terminalWidth(before))}${caret}`,
  ];
}

function splitLine({
  source,
  start,
  end,
}: SourceRange): { line: number } & Record<'before' | 'marked' | 'after', string> {
  const { line, column } = positionOf(source, start);
  const lead = Math.min(column - 1, CONTEXT);
  const [rest] = source.text.slice(start, start + CONTEXT + 1).split(/[\r\n]/, 1);
  const shown = (text: string): string => printable(text.replaceAll('\t', '    ').replaceAll('\uFEFF', ''));
  return {
    line,
    before: (lead < column - 1 ? '...' : '') + shown(source.text.slice(start - lead, start)),
    marked: shown(rest.slice(0, end - start)),
    after: shown(rest.slice(end - start)) + (rest.length > CONTEXT ? '...' : ''),
  };
}

/** Control characters in a script or a cell would otherwise act on the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** The columns that a terminal gives the text. Result tables count as Flink does, which differs. */
function terminalWidth(text: string): number {
  let width = 0;
  for (const character of text.normalize().replace(/[\p{Mn}\p{Cf}]/gu, '')) {
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}
