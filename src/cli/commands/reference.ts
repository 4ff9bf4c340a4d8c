import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../diagnostics/counted.js';
import { EXPECTED_FILE, type Folder, HIDDEN_DATA_FOLDER } from '../../lab/lab.js';
import { MANIFEST_FILE } from '../../lab/manifest.js';
import { exportedFiles, referenceFiles } from '../../lab/reference.js';
import { UsageError } from '../exit.js';
import { withLab } from '../lab/lab-folder.js';
import { stateOf, writeFiles } from '../lab/write-files.js';
import type { ReferenceFlags } from '../lab-options.js';
import { stdout } from '../terminal.js';

export function reference(flags: ReferenceFlags): Promise<number> {
  return withLab(flags, async (lab) => {
    const targets: [folder: string, files: Folder][] = [];
    if (flags.out !== undefined) targets.push([flags.out, await referenceFiles(lab)]);
    if (flags.export !== undefined) targets.push([notALab(flags.export), await exportedFiles(lab)]);
    if (targets.length === 0) throw new UsageError('reference needs --out DIR or --export DIR');
    return targets.map(([folder, files]) => (flags.check ? check : write)(folder, files)).every(Boolean);
  });
}

/** An export there would replace the lab's own files, and lie beside what it is meant to keep from students. */
function notALab(folder: string): string {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (has(HIDDEN_DATA_FOLDER) || (has(MANIFEST_FILE) && !has(EXPECTED_FILE))) {
    throw new UsageError(`${folder} holds a lab with its solutions. Export to a folder of its own.`);
  }
  return folder;
}

function write(folder: string, files: Folder): boolean {
  writeFiles(folder, files);
  stdout.write(`Wrote ${counted(Object.keys(files).length, 'file')} to ${folder}\n`);
  return true;
}

function check(folder: string, files: Folder): boolean {
  const faults = Object.entries(files).flatMap(([name, content]) => {
    const state = stateOf(join(folder, name), content);
    return state === 'fresh' ? [] : [`${join(folder, name)} is ${state}\n`];
  });
  stdout.write(
    faults.length > 0
      ? `${faults.join('')}Run the command without --check to write them.\n`
      : `${folder} is up to date\n`,
  );
  return faults.length === 0;
}
