import { dataNameOf } from '../connectors/data-name.js';
import { memoryFiles } from '../connectors/memory-files.js';
import type { Host } from '../host.js';
import { type Folder, namesIn } from './lab.js';

/** The clock stands still, so that PROCTIME() and NOW() repeat. */
const NOW = Date.UTC(2026, 0, 1);

/** All that a lab's script can reach: it reads `data` and what it wrote itself, and it writes to memory. */
export function labHost(data: Folder): Host {
  const given = memoryFiles(data);
  const written = memoryFiles();
  const writtenFiles = new Set<string>();
  return {
    files: {
      async list(path): Promise<readonly string[]> {
        const own = await written.list(path);
        for (const file of own ?? []) writtenFiles.add(file);
        const files = own ?? (await given.list(dataNameOf(path)));
        if (!files) throw new Error(`a script may read only the lab's data: ${namesIn(data).join(', ')}`);
        return files;
      },
      read: (file) => (writtenFiles.has(file) ? written : given).read(file),
      create: written.create,
    },
    now: () => NOW,
    sleep: async () => {},
    print: () => {},
  };
}
