// A report step: a JSON object whose fields lab.json declares as questions about other steps' output.
import { positionOf, type SourceFile } from '../../../grammar/source.js';
import { type Finding, type FindingPlace, startOf } from '../../diagnostics/findings.js';
import { reportFindings } from '../../diagnostics/findings-results.js';
import { isNumeric } from '../../sql/types.js';
import { LabError } from '../documents.js';
import { solve } from '../expectations.js';
import { type Lab, oncePerLab } from '../lab.js';
import { MANIFEST_FILE, type ReportField, type Step } from '../manifest.js';

type Answer = number | string;

const answers = oncePerLab<Promise<Record<string, Answer>>>();

/** The right report. Throws a LabError. */
export function reportOf(lab: Lab, { name, report = [] }: Step): Promise<Record<string, Answer>> {
  return answers(lab, name, async () => {
    const entries: [string, Answer][] = [];
    for (const field of report) entries.push([field.name, await answer(lab, field)]);
    return Object.fromEntries(entries);
  });
}

async function answer(lab: Lab, field: ReportField): Promise<Answer> {
  const refuse = (problem: string): never => {
    throw new LabError(`${MANIFEST_FILE}: the field "${field.name}" ${problem}`);
  };
  const step = lab.manifest.steps.find(({ name }) => name === field.step) ?? refuse('reads no step');
  const changelogs = (await solve(lab, step)).flatMap(({ changelog }) => changelog ?? []);
  const changelog =
    changelogs[field.query - 1] ?? refuse(`reads query ${field.query} of "${step.name}", which has none such`);
  if (field.kind === 'count') {
    if (changelog.repeatable === 'table') refuse('counts a changelog whose length varies from run to run on a cluster');
    return field.op ? changelog.opCounts()[field.op] : changelog.rows.length;
  }
  const position = (column: string): number => {
    const found = changelog.columns.findIndex(({ name }) => name === column);
    return found >= 0 ? found : refuse(`names the column ${column}, which "${step.name}" does not output`);
  };
  const tests = Object.entries(field.where).map(([column, value]) => ({ at: position(column), text: String(value) }));
  const column = position(field.column);
  const rows = changelog.finalTable().filter((cells) => tests.every(({ at, text }) => sameValue(cells[at], text)));
  if (rows.length !== 1) refuse(`needs exactly one row of "${step.name}", and on this data it finds ${rows.length}`);
  const cell = rows[0][column];
  return isNumeric(changelog.columns[column].type) && sameValue(cell, String(Number(cell))) ? Number(cell) : cell;
}

/** 12.5 is 12.50, and true is TRUE. */
function sameValue(a: string, b: string): boolean {
  const plain = (text: string): string => {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase();
    return /^-?\d+\.\d{1,40}$/.test(text) ? text.replace(/\.?0{1,40}$/, '') : text;
  };
  return plain(a) === plain(b);
}

export async function judgeReport(lab: Lab, step: Step, file: SourceFile): Promise<Finding[]> {
  const expected = await reportOf(lab, step);
  let report: unknown;
  try {
    report = JSON.parse(file.text);
  } catch (error) {
    const { message } = error as SyntaxError;
    return [reportFindings.reportNotJson(placeIn(file, Number(/at position (\d+)/.exec(message)?.[1] ?? 0)), message)];
  }
  if (typeof report !== 'object' || report === null || Array.isArray(report)) {
    return [reportFindings.reportNotJson(startOf(file.name), 'JSON that is not an object')];
  }
  const given = new Map<string, unknown>(Object.entries(report));
  return (step.report ?? []).flatMap(({ name, task }) => {
    const at = placeIn(file, file.text.lastIndexOf(JSON.stringify(name)));
    const value = given.get(name) ?? null;
    if (value === null) return [reportFindings.reportFieldMissing(at, name, task)];
    if (typeof value !== 'object' && sameValue(String(value), String(expected[name]))) return [];
    const found = typeof value === 'object' ? 'an array or an object' : JSON.stringify(value);
    return [reportFindings.reportFieldWrong(at, name, task, JSON.stringify(expected[name]), found)];
  });
}

function placeIn(file: SourceFile, offset: number): FindingPlace {
  return { file: file.name, ...positionOf(file, Math.max(0, offset)) };
}
