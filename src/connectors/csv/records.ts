// Text to records of cells, each with the line on which it starts.
import { CsvError, Parser } from 'csv-parse';
import { data } from '../../diagnostics/data.js';
import { type Diagnostic, fail } from '../../diagnostics/diagnostic.js';
import { lineBreaksIn, MAX_RECORD_SIZE, refuseLongRecord } from '../text-blocks.js';
import { causeOfStrayQuote } from './causes.js';
import type { Dialect } from './dialect.js';
import { hideEscaped, restoreEscaped } from './escapes.js';

export interface Records {
  readonly cells: string[][];
  readonly lines: number[];
  /** The records with text after a closing quote, by their position. */
  readonly broken: Map<number, Diagnostic>;
}

export async function* recordsOf(
  file: string,
  blocks: AsyncIterable<string>,
  dialect: Dialect,
): AsyncIterable<Records> {
  const parser = new RecordParser(file, dialect);
  let sinceLastRecord = 0;
  for await (const block of blocks) {
    const records = await parser.feed(dialect.escape ? hideEscaped(block, dialect.escape) : block);
    sinceLastRecord = records.cells.length > 0 || !parser.sawQuote ? 0 : sinceLastRecord + block.length;
    if (sinceLastRecord > MAX_RECORD_SIZE) {
      refuseLongRecord({ file, line: parser.nextLine }, 'Look for a quote that opens in this row and never closes.');
    }
    yield records;
  }
  const isClosed = await parser.finish();
  yield parser.takeRecords();
  if (!isClosed) fail(data.unclosedCsvQuote({ file, line: parser.nextLine }, dialect.quote ?? ''));
}

/** Takes each record as csv-parse pushes it, which saves a stream event for each and shows the parser's line. */
class RecordParser extends Parser {
  sawQuote = false;
  private readonly lineBreaks: Parser['options']['record_delimiter'];
  private records: Records = { cells: [], lines: [], broken: new Map() };
  /** The lines that the records so far took, without comments. */
  private linesRead = 0;
  private parsersLine = 0;

  constructor(
    private readonly file: string,
    private readonly dialect: Dialect,
  ) {
    super({
      delimiter: dialect.delimiter,
      quote: dialect.quote ?? null,
      escape: dialect.quote ?? null,
      record_delimiter: ['\n', '\r\n', '\r'],
      comment: dialect.allowsComments ? '#' : undefined,
      comment_no_infix: true,
      relax_column_count: true,
      relax_quotes: true,
    });
    this.lineBreaks = this.options.record_delimiter;
    this.options.record_delimiter = this.lineBreaks.slice(0, 1);
  }

  get nextLine(): number {
    return this.linesRead + this.info.comment_lines + 1;
  }

  feed(text: string): Promise<Records> {
    // Keeping each record's source is slow, and only quotes call for it.
    this.sawQuote ||= this.dialect.quote !== undefined && text.includes(this.dialect.quote);
    this.options.raw = this.sawQuote;
    // csv-parse tries each line break at every byte, so the others wait until they are needed.
    if (text.includes('\r')) this.options.record_delimiter = this.lineBreaks;
    return new Promise((resolve, reject) =>
      this.write(text, (error) => (error ? reject(error) : resolve(this.takeRecords()))),
    );
  }

  /** False if the text ends inside quotes. */
  finish(): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.on('error', (error) => (error instanceof CsvError ? resolve(false) : reject(error)));
      this.on('finish', () => resolve(true));
      this.end();
    });
  }

  takeRecords(): Records {
    const { records } = this;
    this.records = { cells: [], lines: [], broken: new Map() };
    return records;
  }

  override push(record: string[] | { record: string[]; raw: string } | null): boolean {
    if (record === null) return false;
    const [cells, source] = Array.isArray(record) ? [record, ''] : [record.record, record.raw];
    const line = this.nextLine;
    this.linesRead++;
    // csv-parse counts a quoted CRLF twice, so its count only tells that a record may span lines.
    if (this.info.lines - this.parsersLine > 1) for (const cell of cells) this.linesRead += lineBreaksIn(cell);
    this.parsersLine = this.info.lines;
    // As a first record, the next may have any length. Otherwise csv-parse builds an Error for each uneven one.
    (this.info as { records: number }).records = 0;

    if (this.dialect.allowsComments && this.isCommentOrBlank(cells, source)) return true;
    if (source) this.checkQuotes(cells, source, line);
    this.records.cells.push(this.dialect.escape ? cells.map(restoreEscaped) : cells);
    this.records.lines.push(line);
    return true;
  }

  /** Where comments are allowed, Flink drops the spaces that open a line, and then lines that are empty or comments. */
  private isCommentOrBlank(cells: string[], source: string): boolean {
    if (this.wasQuoted(cells[0], source)) return false;
    cells[0] = cells[0].replace(/^ +/, '');
    return cells[0].startsWith('#') || (cells.length === 1 && cells[0] === '');
  }

  /**
   * `relax_quotes` lets a quote stand inside a cell, as Flink does. But it also takes text after a closing quote, and
   * gives the cell back with its quotes. Flink takes only spaces there.
   */
  private checkQuotes(cells: string[], source: string, line: number): void {
    const { quote = '', delimiter } = this.dialect;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      if (cell[0] !== quote || this.wasQuoted(cell, source)) continue;
      const trimmed = cell.trimEnd();
      if (trimmed.endsWith(quote) && this.wasQuoted(trimmed.slice(1, -1), source)) {
        cells[i] = trimmed.slice(1, -1);
        continue;
      }
      const next = cell.slice(cell.indexOf(quote, 1) + 1).replace(/^ +/, '')[0] ?? quote;
      const cause = causeOfStrayQuote(next, cell, quote);
      this.records.broken.set(
        this.records.cells.length,
        data.textAfterQuote({ file: this.file, line }, quote, next, delimiter, cause),
      );
      return;
    }
  }

  private wasQuoted(cell: string, source: string): boolean {
    const { quote } = this.dialect;
    return quote !== undefined && source.includes(quote + cell.split(quote).join(quote + quote) + quote);
  }
}
