// The one result of `check` and `grade`, from which every format is made.
import type { Finding } from '../diagnostics/findings.js';

export type Command = 'check' | 'grade';

export interface Score {
  readonly points: number;
  readonly maxPoints: number;
}

export interface StepVerdict {
  readonly name: string;
  /** What it is worth: all or nothing. */
  readonly maxPoints: number;
  readonly findings: readonly Finding[];
}

export interface SubmissionVerdict {
  /** As it was given. Untrusted text. */
  readonly folder: string;
  readonly steps: readonly StepVerdict[];
}

export interface Verdicts {
  readonly command: Command;
  readonly submissions: readonly SubmissionVerdict[];
}

export function stepPassed({ findings }: StepVerdict): boolean {
  return findings.length === 0;
}

export function passed({ steps }: SubmissionVerdict): boolean {
  return steps.every(stepPassed);
}

export function scoreOf(steps: readonly StepVerdict[]): Score {
  const sum = (some: readonly StepVerdict[]): number => some.reduce((total, step) => total + step.maxPoints, 0);
  return { points: sum(steps.filter(stepPassed)), maxPoints: sum(steps) };
}
