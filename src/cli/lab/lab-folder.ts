import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { LabError } from '../../lab/documents.js';
import { DATA_FOLDER, type Folder, HIDDEN_DATA_FOLDER, type Lab, openLab } from '../../lab/lab.js';
import { MANIFEST_FILE } from '../../lab/manifest.js';
import { dataFilesAt } from '../data-files.js';
import { causeOf, EXIT, UsageError } from '../exit.js';
import type { LabFlags } from '../lab-options.js';
import { packageFile } from '../package-files.js';

const DEFAULT_LAB = 'examples/dedup';

export function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Throws a LabError. */
export function loadLab({ lab: folder = packageFile(DEFAULT_LAB), data }: LabFlags): Lab {
  try {
    const names = readdirSync(folder);
    if (!names.includes(MANIFEST_FILE))
      throw new LabError(`--lab takes a folder with a ${MANIFEST_FILE}, and ${folder} has none`);
    const ofTheLab = (name: string): boolean =>
      /\.(sql|json)$/.test(name) || name === DATA_FOLDER || name === HIDDEN_DATA_FOLDER;
    const files = filesIn(folder, names.filter(ofTheLab));
    return openLab(files, data === undefined ? undefined : otherData(data, join(folder, DATA_FOLDER)));
  } catch (error) {
    if (!(error instanceof Error && 'path' in error)) throw error;
    throw new LabError(`cannot read ${error.path}: ${causeOf(error)}`);
  }
}

/** Takes only the names that the lab's own data has, so that a script can reach nothing else that lies there. */
function otherData(directory: string, own: string): Folder {
  const present = readdirSync(directory);
  const names = (isDirectory(own) ? readdirSync(own) : present).filter((name) => !/^[._]/.test(name));
  const missing = names.find((name) => !present.includes(name));
  if (missing) throw new LabError(`--data looks for ${missing} in ${directory}, and it is not there`);
  return filesIn(directory, names);
}

function filesIn(folder: string, names: readonly string[]): Folder {
  const paths = names.flatMap((name) => dataFilesAt(join(folder, name)) ?? []);
  return Object.fromEntries(paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]));
}

/** Runs a lab command. Whatever keeps it from its end is exit status 2, since 1 is a verdict. */
export async function withLab(flags: LabFlags, command: (lab: Lab) => Promise<boolean>): Promise<number> {
  try {
    return (await command(loadLab(flags))) ? EXIT.success : EXIT.failure;
  } catch (error) {
    throw error instanceof UsageError ? error : new UsageError(causeOf(error));
  }
}
