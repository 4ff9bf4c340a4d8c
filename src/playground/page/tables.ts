// The page's tables, as models for a VirtualTable.
import { cellPrinters } from '../../client/cells.js';
import { type Column, isNumeric } from '../../sql/types.js';
import { isRetraction, OPS, type OpCounts, type Row, type RowKind } from '../../sql/values.js';
import type { Timeline } from '../timeline.js';
import { element, grouped } from './dom.js';
import type { Heading, TableModel } from './virtual-table.js';

const OP_NAMES: Record<RowKind, string> = {
  '+I': 'insert',
  '-U': 'update-before',
  '+U': 'update-after',
  '-D': 'delete',
};

/** Filled if it adds a row and outlined if it takes one away, so that it reads without colour. */
export function opBadge(kind: RowKind): HTMLElement {
  return element('span', { class: `op ${OP_NAMES[kind]}`, title: OP_NAMES[kind] }, kind);
}

export function opClass(kind: RowKind): string {
  return `is-${OP_NAMES[kind]}${isRetraction(kind) ? ' retracts' : ''}`;
}

export function opCounts(counts: OpCounts): HTMLElement {
  const shown = OPS.filter((op) => counts[op] > 0).map((op) =>
    element('span', '', opBadge(op), ` ${grouped(counts[op])} `),
  );
  return element('span', 'op-counts', ...shown);
}

function headingsOf(columns: readonly Column[]): Heading[] {
  return columns.map(({ name, type }) => ({ name, isNumeric: isNumeric(type) }));
}

export function plainModel(columns: readonly Column[], rows: readonly Row[], timeZone: string): TableModel {
  const printers = cellPrinters(columns, timeZone);
  return {
    headings: headingsOf(columns),
    size: rows.length,
    cellsOf: (index) => printers.map((print, i) => print(rows[index][i])),
  };
}

export interface LogOptions {
  /** The log rows to show. All, if absent. */
  readonly only?: readonly number[];
  /** Marks the rows of this step, and dims those that come later. */
  readonly position?: number;
  goTo(position: number): void;
}

export function logModel(timeline: Timeline, { only, position, goTo }: LogOptions): TableModel {
  const { ops, positions, lastPosition } = timeline.recording;
  const logRowAt = (index: number): number => (only ? only[index] : index);
  const causeAt = (index: number): number => positions[logRowAt(index)];
  return {
    headings: [
      { name: 'input', isNumeric: true, width: Math.max(5, String(lastPosition).length) },
      { name: 'op', width: 4 },
      ...headingsOf(timeline.columns),
    ],
    size: only?.length ?? ops.length,
    cellsOf(index) {
      const cause = causeAt(index);
      const input = element('span', 'cause', timeline.isEnd(cause) ? 'end' : String(timeline.inputRowsAt(cause)));
      return [input, opBadge(ops[logRowAt(index)]), ...timeline.cellsOf(logRowAt(index))];
    },
    classOf(index) {
      const cause = causeAt(index);
      const when = position === undefined || cause < position ? '' : cause === position ? ' now' : ' later';
      return `${opClass(ops[logRowAt(index)])}${when}${index > 0 && causeAt(index - 1) === cause ? '' : ' opens'}`;
    },
    activate: (index) => goTo(causeAt(index)),
  };
}

/** The table that some log rows make. Those from `newFrom` on are marked. */
export function foldedModel(timeline: Timeline, logRows: ArrayLike<number>, newFrom = Infinity): TableModel {
  return {
    headings: headingsOf(timeline.columns),
    size: logRows.length,
    cellsOf: (index) => timeline.cellsOf(logRows[index]),
    classOf: (index) => (logRows[index] >= newFrom ? 'now' : ''),
  };
}

/** Draws every row, so it is for a few. */
export function smallTable({ headings, size, cellsOf }: TableModel): HTMLElement {
  const rowOf = (tag: 'th' | 'td', cells: readonly (string | Node)[]): HTMLElement =>
    element('tr', '', ...cells.map((cell, i) => element(tag, headings[i].isNumeric ? 'number' : '', cell)));
  const head = rowOf(
    'th',
    headings.map(({ name }) => name),
  );
  return element('table', '', head, ...Array.from({ length: size }, (_, index) => rowOf('td', cellsOf(index))));
}
