import { positionOf, type SourceRange } from '../../grammar/source.js';
import { codeOf, type DataPlace, type Diagnostic } from './diagnostic.js';
import { describePlace } from './render.js';

interface FindingText {
  /** The cause, in plain words. */
  readonly message: string;
  readonly expected: string;
  readonly found: string;
  readonly fix: string;
  /** Differing rows, or other places that are part of the cause. */
  readonly details?: readonly string[];
}

/** Why a step of a submission fails. Every text is one line, with no control character. */
export interface Finding extends FindingText {
  /** Stable, in kebab case. */
  readonly code: string;
  /** Within the submission. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly details: readonly string[];
  /** Present if the place is in a script. */
  readonly range?: SourceRange;
}

export type FindingPlace = SourceRange | (DataPlace & { readonly column?: number });

const LONGEST_TEXT = 500;

/** Makes a student's text harmless to a terminal and to any format that is read line by line. */
export function oneLine(text: string): string {
  const shown = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}...` : text;
  return shown
    .replace(/\r?\n[ \t]*/g, ' ')
    .replace(
      /[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/gu,
      (unit) => `\\x${unit.charCodeAt(0).toString(16).padStart(2, '0')}`,
    );
}

function finding(code: string, at: FindingPlace, text: FindingText): Finding {
  const place =
    'file' in at ? { column: 1, ...at } : { file: at.source.name, ...positionOf(at.source, at.start), range: at };
  return {
    code,
    ...place,
    message: oneLine(text.message),
    expected: oneLine(text.expected),
    found: oneLine(text.found),
    fix: oneLine(text.fix),
    details: text.details?.map(oneLine) ?? [],
  };
}

type Entries = Record<string, (...details: never[]) => FindingText>;
type Findings<E extends Entries> = {
  readonly [Key in keyof E]: (at: FindingPlace, ...details: Parameters<E[Key]>) => Finding;
};

/** As `catalogue`, for findings. */
export function findings<E extends Entries>(entries: E): Findings<E> {
  const factories = Object.entries(entries).map(([key, describe]) => [
    key,
    (at: FindingPlace, ...details: never[]): Finding => finding(codeOf(key), at, describe(...details)),
  ]);
  return Object.fromEntries(factories);
}

/** An error or a hint as a finding, under its own code. One about a data file is placed at `fallback`. */
export function findingFrom(
  { code, at, message, fix, related = [] }: Diagnostic,
  fallback: FindingPlace,
  comparison: Pick<FindingText, 'expected' | 'found'>,
): Finding {
  const isInData = at && 'file' in at;
  return finding(code, !at || isInData ? fallback : at, {
    ...comparison,
    message: isInData ? `${describePlace(at)}: ${message}` : message,
    fix: fix ?? 'Mend the statement, and run the script to see that it works.',
    details: related.map((other) => `at ${describePlace(other.at)}: ${other.message}`),
  });
}

export function startOf(file: string): DataPlace {
  return { file, line: 1 };
}
