/** A script, or text typed into the shell. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** A half-open span of UTF-16 offsets. It carries its file because a view's text lives apart from the query using it. */
export interface SourceRange {
  readonly source: SourceFile;
  readonly start: number;
  readonly end: number;
}

export interface Ranged {
  readonly range: SourceRange;
}

/** Both count from 1. */
export interface LineAndColumn {
  readonly line: number;
  readonly column: number;
}

export function textOf(range: SourceRange): string {
  return range.source.text.slice(range.start, range.end);
}

export function positionOf(source: SourceFile, offset: number): LineAndColumn {
  let line = 1;
  let lineStart = 0;
  for (let at = source.text.indexOf('\n'); at >= 0 && at < offset; at = source.text.indexOf('\n', at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1 };
}
