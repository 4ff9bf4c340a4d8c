import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, PROJECT } from './engines.js';

const SOLUTIONS = join(PROJECT, 'examples', 'dedup');

/** Folders of full, correct submissions. A comment makes each one's scripts its own. */
export function prepareClass(root: string, students: number): string[] {
  const classroom = mkdtempSync(join(root, 'class-'));
  const outputs = join(classroom, 'reference');
  execFileSync(process.execPath, [CLI, 'reference', '--out', outputs], { stdio: 'pipe' });
  const scripts = readdirSync(SOLUTIONS).filter((name) => name.endsWith('.sql'));
  return Array.from({ length: students }, (_, student) => {
    const folder = join(classroom, `student-${student}`);
    cpSync(outputs, folder, { recursive: true });
    for (const name of scripts) {
      writeFileSync(join(folder, name), `-- Student ${student}\n${readFileSync(join(SOLUTIONS, name), 'utf8')}`);
    }
    return folder;
  });
}
