import { physicalColumns, type Table, type TableColumn } from '../../catalog/table.js';
import { type Cause, data } from '../../diagnostics/data.js';
import type { DataPlace, Diagnostic } from '../../diagnostics/diagnostic.js';
import type { Row, Value } from '../../sql/values.js';
import type { Reading } from '../format.js';
import { causeInValue } from '../value-causes.js';
import { type ValueParser, valueParser } from '../value-text.js';
import { delimiterCause, fillerCause, headerCause, namedHeaderCause } from './causes.js';
import type { Dialect } from './dialect.js';
import { cellReason, longRowReason, shortRowReason } from './flink-reasons.js';

/** Turns one file's records into rows. Cells map by position, and only the used ones are converted. */
export class RowConverter {
  private readonly columns: readonly TableColumn[];
  private readonly parsers: readonly ValueParser[];
  /** Where the first record that is not blank starts. */
  private firstLine = 0;

  constructor(
    private readonly table: Table,
    private readonly dialect: Dialect,
    private readonly file: string,
    private readonly reading: Reading,
  ) {
    this.columns = physicalColumns(table);
    this.parsers = reading.used.map((index) => valueParser(this.columns[index].type, ' '));
  }

  /** Undefined if the record gives no row. */
  convert(cells: readonly string[], line: number): Row | undefined {
    if (cells.length === 1 && this.columns.length > 1 && cells[0].trim() === '') {
      this.reading.mismatches.reportOnce('blank', () => data.blankLinesSkipped(this.placeOf(line)));
      return undefined;
    }
    if (this.firstLine === 0) {
      this.firstLine = line;
      if (this.dialect.skipsFirstLine) return undefined;
    }
    if (cells.length !== this.columns.length && !this.keepsUneven(cells, line)) return undefined;

    const { used } = this.reading;
    const { nullLiteral } = this.dialect;
    const row = new Array<Value>(used.length);
    for (let i = 0; i < used.length; i++) {
      const text = cells[used[i]];
      const value = text === undefined || text === nullLiteral ? null : this.parsers[i](text);
      row[i] = value === undefined ? this.badCell(cells, line, used[i]) : value;
      if (value === true) this.reading.mismatches.checkTrue(this.placeOf(line), this.columns[used[i]], text);
    }
    if (line === this.firstLine && !this.dialect.ignoresErrors) this.checkFirstRow(cells, line);
    return row;
  }

  /** One trailing delimiter is allowed, and so is a missing cell that the query does not use. */
  private keepsUneven(cells: readonly string[], line: number): boolean {
    const { used, mismatches } = this.reading;
    const width = this.columns.length;
    if (cells.length === width + 1 && cells[width].trim() === '') return true;
    if (cells.length > width) {
      const fix = 'Declare a column for every cell, and put quotes around a cell that holds the delimiter.';
      mismatches.dropRow(() => this.wrongCount(cells, line, fix, longRowReason(cells, width)));
      return false;
    }
    const present = used.filter((index) => index < cells.length).length;
    if (present === used.length) return true;
    const fix = "Add the missing cells. 'csv.ignore-parse-errors' = 'true' reads them as NULL.";
    // Flink counts all the unused cells as one, so it lets one missing cell pass where the row has an unused one.
    const counted = present < cells.length ? present + 1 : present;
    const short = (): Diagnostic => this.wrongCount(cells, line, fix, shortRowReason(used.length, counted));
    if (counted < used.length || this.dialect.ignoresErrors) mismatches.nullCells(used.length - present, short);
    else mismatches.reportOnce('short', () => data.missingCellReadAsNull(this.placeOf(line), short()));
    return true;
  }

  private wrongCount(cells: readonly string[], line: number, fix: string, flink: string): Diagnostic {
    const cause = this.causeInRow(cells, line) ?? { fix };
    return data.wrongCellCount(this.placeOf(line), cells.length, this.table.name, this.columns.length, cause, flink);
  }

  private badCell(cells: readonly string[], line: number, index: number): null {
    const [column, text] = [this.columns[index], cells[index]];
    return this.reading.mismatches.badValue(this.placeOf(line), column, text, () => ({
      ...(this.causeInRow(cells, line) ?? causeInValue(column, text, 'csv')),
      flink: cellReason(column.type, text),
    }));
  }

  private causeInRow(cells: readonly string[], line: number): Cause | undefined {
    const isAtTop = line === this.firstLine;
    return (
      delimiterCause(cells, this.columns.length, this.dialect) ??
      fillerCause(cells) ??
      (isAtTop ? headerCause(cells, this.columns) : namedHeaderCause(cells, this.columns))
    );
  }

  /** Text columns read anything, so a header or another delimiter can pass without a failure. */
  private checkFirstRow(cells: readonly string[], line: number): void {
    const cause = delimiterCause(cells, this.columns.length, this.dialect) ?? namedHeaderCause(cells, this.columns);
    if (!cause) return;
    this.reading.mismatches.reportOnce('first row', () =>
      data.suspectFirstRow(this.placeOf(line), this.table.name, cause),
    );
  }

  private placeOf(line: number): DataPlace {
    return { file: this.file, line };
  }
}
