// Judges a step's saved transcript.

import type { SourceFile } from '../../../grammar/source.js';
import { counted } from '../../diagnostics/counted.js';
import { type Finding, startOf } from '../../diagnostics/findings.js';
import { logFindings } from '../../diagnostics/findings-results.js';
import type { Statement } from '../attempt.js';
import { solve } from '../expectations.js';
import type { Lab } from '../lab.js';
import { type Step, sqlSteps } from '../manifest.js';
import { compareSavedPlan } from './saved-plan.js';
import { compareSavedRows } from './saved-rows.js';
import { readTranscript, type SavedTable, type Transcript } from './transcript.js';

/** `own` are the student's statements if they are right, in the solution's order. Their plans may be spelt otherwise. */
export async function judgeLog(
  lab: Lab,
  step: Step,
  log: SourceFile,
  own: readonly Statement[] = [],
): Promise<Finding | undefined> {
  const transcript = readTranscript(log.text);
  const finding = await compare(await solve(lab, step), own, transcript, log.name);
  if (!finding) return undefined;
  const { error } = transcript;
  if (error) return logFindings.logHasError({ file: log.name, line: error.number }, error.text);
  for (const other of transcript.tables.length > 0 ? sqlSteps(lab.manifest) : []) {
    if (other === step || (await compare(await solve(lab, other), [], transcript, log.name))) continue;
    return logFindings.logOfOtherStep({ file: log.name, line: transcript.tables[0].line }, step.name, other.name);
  }
  return finding;
}

type Header = readonly string[];

function headerOf({ explanation, changelog, shape }: Statement): Header {
  if (explanation) return ['result'];
  if (shape.mode === 'batch' && changelog?.rows.length === 0) return [];
  return [...(shape.mode === 'streaming' ? ['op'] : []), ...shape.columns.map(({ name }) => name)];
}

/** A name is cut like any cell, and one in Korean or Japanese often is. */
function hasHeader({ header }: SavedTable, expected: Header): boolean {
  const shows = (saved: string, name: string): boolean =>
    saved === name || (saved.endsWith('...') && name.startsWith(saved.slice(0, -3).trimEnd()));
  return (
    header.length === expected.length &&
    header.every((saved, i) => shows(saved.toLowerCase(), expected[i].toLowerCase()))
  );
}

function describe(headers: readonly Header[]): string {
  const each = headers.slice(0, 5).map((header) => `(${header.join(', ') || 'an empty set'})`);
  return headers.length === 0 ? 'no result table' : `${counted(headers.length, 'table')}: ${each.join(', ')}`;
}

/** Tables with other columns, such as SHOW and DESCRIBE print, are passed over. */
async function compare(
  solution: readonly Statement[],
  own: readonly Statement[],
  transcript: Transcript,
  file: string,
): Promise<Finding | undefined> {
  const printing = solution.filter(({ shape }) => shape.kind !== 'INSERT');
  if (printing.length < solution.length && (transcript.inserts === 0 || transcript.error)) {
    return logFindings.logLacksResult(startOf(file), "the client's report of the INSERT", 'none');
  }
  const headers = printing.map(headerOf);
  const tables = transcript.tables.filter((table) => headers.some((header) => hasHeader(table, header)));
  if (tables.length !== headers.length || tables.some((table, i) => !hasHeader(table, headers[i]))) {
    const found = describe(transcript.tables.map(({ header }) => header));
    return logFindings.logLacksResult({ file, line: transcript.tables[0]?.line ?? 1 }, describe(headers), found);
  }

  const plansInAnyOrder = printing.every(({ explanation }) => explanation);
  for (const statement of printing) {
    const differenceFrom = await comparer(statement, own[solution.indexOf(statement)], file);
    const candidates = plansInAnyOrder ? tables : tables.slice(0, 1);
    const differences = candidates.map(differenceFrom);
    if (!differences.includes(undefined)) return differences[0];
    tables.splice(differences.indexOf(undefined), 1);
  }
  return undefined;
}

async function comparer(
  statement: Statement,
  own: Statement | undefined,
  file: string,
): Promise<(table: SavedTable) => Finding | undefined> {
  const { changelog, shape } = statement;
  if (changelog) return (table) => compareSavedRows(changelog, table, shape.mode === 'streaming', file);
  const plans = await Promise.all([statement, own].flatMap((each) => each?.explanation?.text() ?? []));
  return (table) => compareSavedPlan(plans, table, file);
}
