import { fstatSync, writeSync } from 'node:fs';
import { type Diagnostic, renderDiagnostic } from '../index.js';
import { causeOf } from './exit.js';

export class OutputFailure extends Error {
  /** The reader has all it wants, as with `| head`. */
  readonly isClosedPipe: boolean;

  constructor(cause: NodeJS.ErrnoException) {
    super(`cannot write the output: ${causeOf(cause)}`);
    this.isClosedPipe = cause.code === 'EPIPE';
  }
}

export interface Output {
  readonly isTerminal: boolean;
  readonly colour: boolean;
  /** Returns when the reader has taken the text, so a slow reader holds the job back. */
  write(text: string): void;
}

const ERASE_LINE = '\r\u001b[K';
let showsStatus = false;

/** Node's streams take milliseconds to load, so only a terminal gets one. */
function output(descriptor: number, name: 'stdout' | 'stderr'): Output {
  const isTerminal = fstatSync(descriptor).isCharacterDevice() && process[name].isTTY === true;
  let failure: OutputFailure | undefined;
  return {
    isTerminal,
    colour: isTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
    write(text): void {
      if (isTerminal) {
        clearStatus();
        process[name].write(text);
        return;
      }
      failure ??= writeAll(descriptor, Buffer.from(text));
      // A script can go on without its hints, but not without its results.
      if (failure && name === 'stdout') throw failure;
    },
  };
}

function writeAll(descriptor: number, bytes: Uint8Array): OutputFailure | undefined {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const cause = error as NodeJS.ErrnoException;
      if (cause.code !== 'EAGAIN') return new OutputFailure(cause);
      // The pipe is full, and whoever made it asked that writes never wait.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return undefined;
}

export const stdout = output(1, 'stdout');
export const stderr = output(2, 'stderr');

export function reportDiagnostic(diagnostic: Diagnostic): void {
  stderr.write(renderDiagnostic(diagnostic, { colour: stderr.colour }));
}

/** One line on stderr that the next write replaces. Nothing, unless stderr is a terminal. */
export function showStatus(line: string): void {
  if (!stderr.isTerminal) return;
  process.stderr.write(ERASE_LINE + line.slice(0, process.stderr.columns - 1));
  showsStatus = true;
}

export function clearStatus(): void {
  if (showsStatus) process.stderr.write(ERASE_LINE);
  showsStatus = false;
}
