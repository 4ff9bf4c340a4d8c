import { data } from '../diagnostics/data.js';
import { type DataPlace, fail } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';

export const MAX_RECORD_SIZE = 1 << 22;

const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

/** A UTF-8 file as blocks of whole lines, without its byte order mark. */
export async function* textBlocks(file: string, chunks: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  let unfinished: Uint8Array = new Uint8Array(0);
  let line = 1;
  for await (const chunk of chunks) {
    const bytes = new Uint8Array(unfinished.length + chunk.length);
    bytes.set(unfinished);
    bytes.set(chunk, unfinished.length);
    // A final carriage return waits, since its line feed may open the next chunk.
    const end = bytes.lastIndexOf(LINE_FEED) + 1 || bytes.lastIndexOf(CARRIAGE_RETURN, -2) + 1;
    unfinished = bytes.subarray(end);
    if (end > 0) {
      const text = decode(bytes.subarray(0, end), { file, line });
      line += lineBreaksIn(text);
      yield text;
    }
    if (unfinished.length > MAX_RECORD_SIZE) refuseLongRecord({ file, line }, 'Put each row on a line of its own.');
  }
  if (unfinished.length > 0) yield decode(unfinished, { file, line });
}

export function refuseLongRecord(at: DataPlace, fix: string): never {
  fail(general.pastLimit(at, "This record's size", `${MAX_RECORD_SIZE >> 20} MB`, fix));
}

/** Counts CRLF once. Carriage returns count only in text that has no line feed. */
export function lineBreaksIn(text: string): number {
  const lineBreak = text.includes('\n') ? '\n' : '\r';
  let count = 0;
  for (let at = text.indexOf(lineBreak); at >= 0; at = text.indexOf(lineBreak, at + 1)) count++;
  return count;
}

function decode(bytes: Uint8Array, { file, line }: DataPlace): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: line > 1 }).decode(bytes);
  } catch {
    const [readable] = new TextDecoder().decode(bytes).split('\uFFFD', 1);
    fail(data.notUtf8({ file, line: line + lineBreaksIn(readable) }));
  }
}
