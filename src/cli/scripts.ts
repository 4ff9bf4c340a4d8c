import { MAX_SCRIPT_LENGTH } from '../../grammar/index.js';
import type { SourceFile } from '../../grammar/source.js';
import { chunksOf } from './data-files.js';
import { causeOf, UsageError } from './exit.js';

/** More than this is too long in any language, and the client refuses it. A character takes up to three bytes. */
const MOST_BYTES = 3 * MAX_SCRIPT_LENGTH;

/** Throws a UsageError. */
export function readScript(path: string): Promise<SourceFile> {
  return collect(path, chunksOf(path.replace(/^file:\/\//, '')));
}

export function readPipedScript(): Promise<SourceFile> {
  return collect('<stdin>', process.stdin);
}

async function collect(name: string, input: AsyncIterable<Uint8Array>): Promise<SourceFile> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of input) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_BYTES) break;
    }
  } catch (error) {
    throw new UsageError(`cannot read ${name}: ${causeOf(error)}`);
  }
  return { name, text: Buffer.concat(chunks).toString() };
}
