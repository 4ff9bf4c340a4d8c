import type { SourceRange } from '../../grammar/source.js';

/**
 * - `rejected`: Flink rejects this too.
 * - `unsupported`: valid Flink SQL that flinklet lacks, or input past one of flinklet's limits.
 * - `hint`: it runs, but probably is not what was meant.
 * - `difference`: it runs, and a Flink cluster gives something else.
 */
export type DiagnosticKind = 'rejected' | 'unsupported' | 'hint' | 'difference';

/** A place in a data file. */
export interface DataPlace {
  readonly file: string;
  readonly line: number;
}

export type Place = SourceRange | DataPlace;

export interface DiagnosticText {
  readonly kind: DiagnosticKind;
  /** The cause, in plain words. */
  readonly message: string;
  readonly fix?: string;
  /** Flink's reason, as `class: message`. Every `rejected` diagnostic has one. */
  readonly flink?: string;
  /** Other places that are part of the cause, such as the DDL that lacks a WATERMARK. */
  readonly related?: readonly { readonly at: Place; readonly message: string }[];
}

export interface Diagnostic extends DiagnosticText {
  /** Stable, in kebab case. */
  readonly code: string;
  readonly at?: Place;
}

export type Report = (diagnostic: Diagnostic) => void;

/** The one exception that ends a statement. */
export class SqlError extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message);
  }
}

export function fail(diagnostic: Diagnostic): never {
  throw new SqlError(diagnostic);
}

type Entries = Record<string, (...details: never[]) => DiagnosticText>;
export type Catalogue<E extends Entries> = {
  readonly [Key in keyof E]: (at: Place | undefined, ...details: Parameters<E[Key]>) => Diagnostic;
};

/** Turns each entry into a function of a place and the entry's details. The key, in kebab case, is the code. */
export function catalogue<E extends Entries>(entries: E): Catalogue<E> {
  const factories = Object.entries(entries).map(([key, describe]) => [
    key,
    (at: Place | undefined, ...details: never[]): Diagnostic => ({ code: codeOf(key), at, ...describe(...details) }),
  ]);
  return Object.fromEntries(factories);
}

export function codeOf(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
