import { COMMENT, QUOTED_NAME, STRING } from './patterns.js';
import type { SourceFile, SourceRange } from './source.js';

/** A statement, from the comments that lead up to it to its semicolon. */
export interface ScriptPiece {
  readonly range: SourceRange;
  /** It ends with a semicolon. */
  readonly closed: boolean;
  /** What follows the semicolon on its line, which Flink's client cannot take. */
  readonly followedBy?: { readonly what: 'comment' | 'statement'; readonly range: SourceRange };
}

/** A string or comment that is never closed takes the rest of the text. */
const PIECE = new RegExp(`(${COMMENT})|${STRING}|${QUOTED_NAME}|(?:'|/\\*)[\\s\\S]*|\\w+|[^ \\t\\r\\n\\f]`, 'g');
const BLANK = /[ \t\r\n\f]*/y;
const REST_OF_LINE = new RegExp(`[ \\t\\f;]*(?:(${COMMENT})|([^\\r\\n]))?`, 'y');

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export function* scriptPieces(source: SourceFile): Generator<ScriptPiece> {
  const { text } = source;
  let offset = text.startsWith('\ufeff') ? 1 : 0;
  for (;;) {
    const start = offset + (matchAt(BLANK, text, offset)?.[0].length ?? 0);
    const found = findEnd(text, start);
    if (!found) return;
    const range = { source, start, end: found.end };
    const [rest = '', comment, other] = matchAt(REST_OF_LINE, text, found.end) ?? [];
    const restEnd = found.end + rest.length;
    const follower = comment ?? other;
    offset = restEnd - (other?.length ?? 0);
    if (!found.closed || follower === undefined) yield { range, closed: found.closed };
    else {
      const followerRange = { source, start: restEnd - follower.length, end: restEnd };
      yield { range, closed: true, followedBy: { what: comment ? 'comment' : 'statement', range: followerRange } };
    }
  }
}

/** Undefined when only comments are left. */
function findEnd(text: string, start: number): { end: number; closed: boolean } | undefined {
  let end = start;
  let [beforeLast, last] = ['', ''];
  let inStatementSet = false;
  for (let match = matchAt(PIECE, text, start); match; match = PIECE.exec(text)) {
    if (match[1] !== undefined && !match[1].startsWith('/*+')) continue;
    const piece = match[0].toUpperCase();
    end = PIECE.lastIndex;
    if (piece === ';' && (!inStatementSet || (last === 'END' && (beforeLast === ';' || beforeLast === 'BEGIN')))) {
      return { end, closed: true };
    }
    inStatementSet ||= piece === 'BEGIN' && last === 'SET' && beforeLast === 'STATEMENT';
    beforeLast = last;
    last = piece;
  }
  return last === '' ? undefined : { end, closed: false };
}

/** The last comment after the last statement, which ends at `offset`. */
export function finalComment(source: SourceFile, offset: number): SourceRange | undefined {
  const last = [...source.text.slice(offset).matchAll(new RegExp(COMMENT, 'g'))].at(-1);
  return last && { source, start: offset + last.index, end: offset + last.index + last[0].length };
}

export function splitStatements(source: SourceFile): SourceRange[] {
  return Array.from(scriptPieces(source), (piece) => piece.range);
}

/** Whether the text holds a statement and leaves none open, so that a shell can run it. */
export function endsStatement(text: string): boolean {
  return [...scriptPieces({ name: '', text })].at(-1)?.closed ?? false;
}
