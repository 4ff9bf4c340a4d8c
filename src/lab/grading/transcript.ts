// Finds the result tables in what sql-client.sh or flinklet printed. It refuses no input: what is not a table is noise.

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
}

export interface SavedTable {
  readonly line: number;
  /** With `op` first for a changelog. None for an empty batch result, which prints no table. */
  readonly header: readonly string[];
  readonly widths: readonly number[];
  readonly rows: Line[];
  /** The other lines inside it: a cell that runs over several lines, as a plan does, and stray log lines. */
  readonly otherLines: Line[];
  /** The number in its closing line, if it has one. */
  total?: number;
}

export interface Transcript {
  readonly tables: readonly SavedTable[];
  /** How many INSERT statements it reports. */
  readonly inserts: number;
  /** The reason in the first error. */
  readonly error?: Line;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with ESC.
const TERMINAL_CODE = /\u001b(\[[\d;?]{0,32}[A-Za-z]|[=>])/g;
const CLOSING_LINE = /^(?:Received a total of (\d+) rows?|(\d+) rows? in set)/;
const EMPTY_SET = /Empty set( \([\d.,]{1,20} seconds\))?$/;
const INSERTED = /\[INFO\] (SQL update statement has been successfully|Complete execution of the SQL update)/;

export function readTranscript(text: string): Transcript {
  const lines = text.replace(TERMINAL_CODE, '').split('\n');
  const tables: SavedTable[] = [];
  let inserts = 0;
  let errorAt: number | undefined;
  let widths: number[] | undefined;
  let open: SavedTable | undefined;
  for (let i = 0; i < lines.length; i++) {
    const line = { text: lines[i].trimEnd(), number: i + 1 };
    if (line.text.startsWith('| ')) {
      if (open) open.rows.push(line);
      else if (widths) {
        const header = line.text
          .slice(1, -1)
          .split(' |')
          .map((name) => name.trim());
        open = { line: line.number, header, widths, rows: [], otherLines: [] };
        tables.push(open);
      }
      continue;
    }
    const closing = open && CLOSING_LINE.exec(line.text);
    if (open && closing) open.total = Number(closing[1] ?? closing[2]);
    const failed = line.text.includes('[ERROR] Could not execute');
    if (failed) errorAt ??= i;
    if (closing || failed || line.text.startsWith('Flink SQL>')) [open, widths] = [undefined, undefined];
    if (open) open.otherLines.push(line);
    else if (EMPTY_SET.test(line.text))
      tables.push({ line: line.number, header: [], widths: [], rows: [], otherLines: [], total: 0 });
    else if (INSERTED.test(line.text)) inserts++;
    else widths = borderAtEndOf(line.text) ?? widths;
  }
  const error = errorAt === undefined ? undefined : { text: lines[errorAt + 1]?.trim() ?? '', number: errorAt + 1 };
  return { tables, inserts, error };
}

/** The widths of a border's columns. Flink's echo of a statement is cut off, and runs into the first border. */
function borderAtEndOf(line: string): number[] | undefined {
  const widths: number[] = [];
  for (let end = line.length - 1; line[end] === '+'; ) {
    let start = end - 1;
    while (line[start] === '-') start--;
    if (line[start] !== '+' || end - start < 3) break;
    widths.push(end - start - 3);
    end = start;
  }
  return widths.length > 0 ? widths.reverse() : undefined;
}
