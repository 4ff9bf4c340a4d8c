import type { TableColumn } from '../catalog/table.js';
import { type Cause, type Cell, data } from '../diagnostics/data.js';
import { type DataPlace, type Diagnostic, fail, type Report } from '../diagnostics/diagnostic.js';
import { parseDecimal } from '../sql/parse.js';
import { typeName } from '../sql/type-names.js';
import { isTimestamp, type SqlType } from '../sql/types.js';

/** Decides what becomes of data that does not fit its table: a failure, or under `ignore-parse-errors` a count. */
export class Mismatches {
  private nulledCells = 0;
  private droppedRows = 0;
  private first: Diagnostic | undefined;
  private readonly reported = new Set<string>();

  constructor(
    private readonly ignoring: boolean,
    private readonly report: Report,
  ) {}

  /** `explain` is called only if it will be shown. */
  badValue(at: DataPlace, column: TableColumn, text: string, explain: () => Cause & { readonly flink: string }): null {
    const flinkReads = silentReading(column.type, text);
    if (flinkReads === undefined) {
      this.nullCells(1, () => {
        const explanation = explain();
        return data.badCell(at, cellOf(column, text), explanation, explanation.flink);
      });
    } else {
      const misread = (): Diagnostic => data.misreadCell(at, cellOf(column, text), explain(), flinkReads);
      this.nullCells(1, misread);
      if (flinkReads !== 'NULL') this.reportOnce(`misread ${column.name}`, misread);
    }
    return null;
  }

  nullCells(count: number, failure: () => Diagnostic): void {
    this.tolerate(failure);
    this.nulledCells += count;
  }

  dropRow(failure: () => Diagnostic): void {
    this.tolerate(failure);
    this.droppedRows++;
  }

  /** For a cell that has been read as TRUE. */
  checkTrue(at: DataPlace, column: TableColumn, text: string): void {
    if (text.trim().toLowerCase() === 'true') return;
    this.reportOnce(`true ${column.name}`, () => data.booleanSpelling(at, cellOf(column, text)));
  }

  reportOnce(topic: string, diagnostic: () => Diagnostic): void {
    if (this.reported.has(topic)) return;
    this.reported.add(topic);
    this.report(diagnostic());
  }

  reportTotal(option: string): void {
    const { first, nulledCells, droppedRows } = this;
    if (first) this.report(data.parseErrorsIgnored(first.at, option, nulledCells, droppedRows, first));
  }

  private tolerate(failure: () => Diagnostic): void {
    if (!this.ignoring) fail(failure());
    this.first ??= failure();
  }
}

function cellOf(column: TableColumn, text: string): Cell {
  return { column: column.name, type: typeName(column.type), text, declaredAt: column.range };
}

/** What Flink makes of unreadable text without any error, if it does. */
function silentReading(type: SqlType, text: string): string | undefined {
  if (type.name === 'BOOLEAN') return 'FALSE';
  if (type.name === 'DECIMAL') return parseDecimal(text, type.precision, type.scale) === null ? 'NULL' : undefined;
  if (type.name !== 'DATE' && !isTimestamp(type)) return undefined;
  const isPastEndOfMonth = /^\s*\d{4}-(0?2-(29|30|31)|(0?[469]|11)-31)(?!\d)/.test(text);
  return isPastEndOfMonth ? 'another day' : undefined;
}
