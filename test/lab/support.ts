import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadLab } from '../../src/cli/lab/lab-folder.js';
import { checkStep, type Finding, type Folder, type Lab, openLab } from '../../src/lab/index.js';
import { textIn } from '../../src/lab/lab.js';

export const ROOT = join(import.meta.dirname, '../..');
export const SUBMISSIONS = join(ROOT, 'test/fixtures/submissions');

export const dedup = loadLab({});
export const rides = loadLab({ lab: join(ROOT, 'examples/rides') });

export const labText = (lab: Lab, name: string) => textIn(lab.files[name]);
export const submitted = (name: string) => readFileSync(join(SUBMISSIONS, 'complete', name), 'utf8');

/** The text with one change, which must apply. */
export function changed(text: string, from: string | RegExp, to: string) {
  const result = text.replace(from, to);
  if (result === text) throw new Error(`${from} is not in the text`);
  return result;
}

export function check(lab: Lab, step: string, sql: string, ddl = labText(lab, 'ddl.sql')) {
  return checkStep(lab, step, { ddl, sql });
}

export const codesOf = (findings: readonly Finding[]) => findings.map(({ code }) => code).join(' ');

/** A lab of one step, `q`, over another lab's tables. */
export function labWith(base: Lab, solution: string, more: Folder = {}, manifest: object = {}) {
  const steps = [{ name: 'q', task: 'Any.', points: 1 }];
  const files = {
    ...base.files,
    'q.sql': solution,
    'lab.json': JSON.stringify({ version: 1, title: 'T', steps, ...manifest }),
  };
  return openLab({ ...files, ...more });
}
