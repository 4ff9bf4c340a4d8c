import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../diagnostics/counted.js';
import { drawData } from '../../lab/generate.js';
import { workspaceFor } from '../../lab/workspace.js';
import { UsageError } from '../exit.js';
import { withLab } from '../lab/lab-folder.js';
import { stateOf, writeFiles } from '../lab/write-files.js';
import type { InitFlags } from '../lab-options.js';
import { stdout } from '../terminal.js';

export function init(folder: string, flags: InitFlags): Promise<number> {
  return withLab(flags, async (lab) => {
    const data = flags.seed === undefined ? lab.data : await drawData(lab, flags.seed);
    const { starters, given } = await workspaceFor({ ...lab, data });
    const other = Object.keys(given).find((name) => stateOf(join(folder, name), given[name]) === 'stale');
    if (other) {
      throw new UsageError(
        `${join(folder, other)} is of another lab or seed, and init overwrites nothing. Use a new folder.`,
      );
    }
    const files = Object.entries({ ...starters, ...given });
    const absent = files.filter(([name]) => !lstatSync(join(folder, name), { throwIfNoEntry: false }));
    writeFiles(folder, Object.fromEntries(absent));
    const kept = absent.length < files.length ? `, and kept ${files.length - absent.length} that were there` : '';
    stdout.write(`Wrote ${counted(absent.length, 'file')} to ${folder}${kept}. The tasks are in its README.md.\n`);
    return true;
  });
}
