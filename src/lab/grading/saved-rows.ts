// Compares a saved result table with the solution's changelog, by printing that as the table was printed.

import { cellWidth, fitCell } from '../../client/cells.js';
import { counted } from '../../diagnostics/counted.js';
import type { Finding } from '../../diagnostics/findings.js';
import { logFindings } from '../../diagnostics/findings-results.js';
import type { Changelog } from '../changelog.js';
import { surplus } from '../results.js';
import type { Line, SavedTable } from './transcript.js';

/** Flink's default. A narrower column must show its values whole, or a table of `...` would match anything. */
const NARROWEST_CUT = 30;
/** A damaged border could otherwise ask for any amount of padding. */
const MOST_PADDING = 10_000;
const OP_CELL = '| +I '.length;

/** A class saves its tables with the same widths, so the last printing is kept. */
const printings = new WeakMap<Changelog, { readonly layout: string; readonly lines: readonly string[] }>();

function printed(changelog: Changelog, widths: readonly number[], showsOps: boolean): readonly string[] {
  const layout = widths.slice(0, changelog.columns.length + 1).join();
  const kept = printings.get(changelog);
  if (kept?.layout === layout) return kept.lines;
  const lines = changelog.rows.flatMap((row, i) => {
    const cells = [...(showsOps ? [changelog.kinds[i]] : []), ...changelog.cellsOf(row)];
    const fitted = cells.map((cell, at) => {
      const width = Math.min(widths[at] ?? 0, MOST_PADDING);
      return width >= NARROWEST_CUT || cellWidth(cell) <= width ? fitCell(cell, width) : cell;
    });
    // A cell may hold line breaks, and the reader keeps only the lines that look like rows.
    return `| ${fitted.join(' | ')} |`
      .split('\n')
      .map((line) => line.trimEnd())
      .filter((line) => line.startsWith('| '));
  });
  printings.set(changelog, { layout, lines });
  return lines;
}

function tidy(row: string | undefined): string {
  return row?.replace(/ +/g, ' ') ?? 'no more rows';
}

export function compareSavedRows(
  changelog: Changelog,
  table: SavedTable,
  showsOps: boolean,
  file: string,
): Finding | undefined {
  const { rows, total, widths } = table;
  const end = { file, line: rows.at(-1)?.number ?? table.line };
  if (total === undefined) return logFindings.logCutOff(end, counted(rows.length, 'row'));
  const expected = printed(changelog, widths, showsOps);
  const count = rows.length - (expected.length - changelog.rows.length);
  if (total !== count) return logFindings.logEdited(end, counted(total, 'row'), counted(count, 'row'));

  const first = rows.findIndex(({ text }, i) => text !== expected[i]);
  if (first < 0 && rows.length === expected.length) return undefined;
  const totals =
    rows.length === expected.length ? [] : [`the log has ${counted(rows.length, 'row')}, not ${expected.length}`];
  const differs = (wanted: string | undefined, found: Line | undefined): Finding =>
    logFindings.logDiffers(found ? { file, line: found.number } : end, tidy(wanted), tidy(found?.text), totals);
  if (changelog.repeatable === 'sequence') return differs(expected[first < 0 ? rows.length : first], rows[first]);

  const settle = changelog.repeatable === 'table' ? survivors : (lines: readonly Line[]): readonly Line[] => lines;
  const [wanted, given] = [expected.map((text) => ({ text, number: 0 })), rows].map(settle);
  const [wantedTexts, givenTexts] = [wanted, given].map((lines) => lines.map(({ text }) => text));
  const [[missing], [unexpected]] = [surplus(wantedTexts, givenTexts), surplus(givenTexts, wantedTexts)];
  return missing === undefined && unexpected === undefined
    ? undefined
    : differs(wantedTexts[missing], given[unexpected]);
}

/** The rows of the final table, without their ops. A retraction of a row that is not there stays, and so matches nothing. */
function survivors(log: readonly Line[]): readonly Line[] {
  const present = new Map<string, Line[]>();
  const strays: Line[] = [];
  for (const line of log) {
    const text = line.text.slice(OP_CELL);
    const copies = present.get(text) ?? [];
    present.set(text, copies);
    if (/^\| \+[IU] /.test(line.text)) copies.push({ ...line, text });
    else if (!/^\| -[UD] /.test(line.text) || !copies.pop()) strays.push(line);
  }
  return [...strays, ...[...present.values()].flat()];
}
