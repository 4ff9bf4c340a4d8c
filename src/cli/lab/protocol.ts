// What passes between the command and a worker that judges for it.
import type { Finding } from '../../diagnostics/findings.js';
import type { Command } from '../../lab/verdicts.js';
import type { LabFlags } from '../lab-options.js';

/** The same in every request to one worker. */
export interface Assignment extends LabFlags {
  readonly command: Command;
}

export interface Request extends Assignment {
  /** The step's position in the lab. */
  readonly step: number;
  /** Without a submission, the worker runs the step's solution, and gets ready to judge. */
  readonly folder?: string;
}

export type Reply = { readonly findings: readonly Finding[] } | { readonly labError: string };
