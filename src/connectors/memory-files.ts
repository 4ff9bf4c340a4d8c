import type { Files, Host, PendingFile } from '../host.js';

const CHUNK = 1 << 16;

/** A host with its files in memory and the real clock. What the print connector writes goes to `print`. */
export function memoryHost(files?: Parameters<typeof memoryFiles>[0], print: Host['print'] = () => {}): Host {
  return {
    files: memoryFiles(files),
    now: Date.now,
    sleep: (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds)),
    print,
  };
}

/** A file system in memory, by path. What is written stays in it and never reaches `initial`. */
export function memoryFiles(initial: Readonly<Record<string, string | Uint8Array>> = {}): Files {
  const files = new Map(Object.entries(initial).map(([path, content]) => [normalized(path), content]));
  let parts = 0;

  const namesIn = (directory: string): string[] =>
    [...files.keys()]
      .filter((name) => name.startsWith(`${directory}/`))
      .map((name) => name.slice(directory.length + 1));
  const dataFilesIn = (directory: string): string[] =>
    namesIn(directory)
      .filter((name) => !/(^|\/)[._]/.test(name))
      .map((name) => `${directory}/${name}`)
      .sort();

  return {
    async list(path): Promise<string[] | undefined> {
      const name = normalized(path);
      if (files.has(name)) return [name];
      return namesIn(name).length > 0 ? dataFilesIn(name) : undefined;
    },
    async *read(file): AsyncIterable<Uint8Array> {
      const content = files.get(file) ?? '';
      const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
      for (let at = 0; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
    },
    async create(path, overwrites): Promise<PendingFile> {
      const directory = normalized(path);
      if (files.has(directory)) throw new Error(`${directory} is a file, not a directory`);
      let text = '';
      let name: string | undefined;
      let replaced: string[] = [];
      return {
        async write(more): Promise<void> {
          text += more;
        },
        async publish(): Promise<void> {
          if (overwrites) replaced = dataFilesIn(directory);
          do name = `${directory}/part-${String(parts++).padStart(6, '0')}`;
          while (files.has(name));
          files.set(name, text);
        },
        async commit(): Promise<void> {
          for (const old of replaced) files.delete(old);
          name = undefined;
        },
        async discard(): Promise<void> {
          if (name) files.delete(name);
        },
      };
    },
  };
}

function normalized(path: string): string {
  const plain = path.replace(/^file:(\/\/)?/, '');
  const segments: string[] = [];
  for (const segment of plain.split('/')) {
    if (segment === '..' && segments.length > 0) segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return (plain.startsWith('/') ? '/' : '') + segments.join('/');
}
