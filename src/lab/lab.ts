import type { SourceFile } from '../../grammar/source.js';
import { LabError } from './documents.js';
import { answerFile, MANIFEST_FILE, type Manifest, readManifest, type Step } from './manifest.js';

export const DDL_FILE = 'ddl.sql';
export const DATA_FOLDER = 'data';
export const HIDDEN_DATA_FOLDER = 'hidden-data';
/** What an exported lab has in place of its solutions. */
export const EXPECTED_FILE = 'expected.json';

export type Content = string | Uint8Array;

/** Files by their path within a folder, with `/` between names. */
export type Folder = Readonly<Record<string, Content>>;

export interface Lab {
  readonly manifest: Manifest;
  readonly files: Folder;
  readonly data: Folder;
  /** A file that hidden-data/ lacks is the visible one. */
  readonly hiddenData: Folder | undefined;
}

/** Takes a lab's folder. `data` stands in for its data/. Throws a LabError. */
export function openLab(files: Folder, data = within(files, DATA_FOLDER)): Lab {
  const manifest = readManifest(labFile({ files }, MANIFEST_FILE).text);
  const hidden = within(files, HIDDEN_DATA_FOLDER);
  const stray = namesIn(hidden).find((name) => !namesIn(data).includes(name));
  if (stray) throw new LabError(`${HIDDEN_DATA_FOLDER}/${stray} has no file of its name in ${DATA_FOLDER}/`);
  const shared = Object.entries(data).filter(([path]) => !namesIn(hidden).includes(path.split('/')[0]));
  const hiddenData = namesIn(hidden).length > 0 ? { ...Object.fromEntries(shared), ...hidden } : undefined;
  return { manifest, files, data, hiddenData };
}

export function isExported({ files }: Lab): boolean {
  return Object.hasOwn(files, EXPECTED_FILE);
}

export function labFile({ files }: Pick<Lab, 'files'>, name: string): SourceFile {
  if (!Object.hasOwn(files, name)) throw new LabError(`the lab has no ${name}`);
  return { name, text: textIn(files[name]) };
}

export function solutionOf(lab: Lab, step: Step): SourceFile {
  if (isExported(lab))
    throw new LabError('this lab was exported without its solutions, so it serves only check and init');
  return labFile(lab, answerFile(step));
}

export function textIn(content: Content): string {
  return typeof content === 'string' ? content : new TextDecoder().decode(content);
}

/** For comparing files, whose line ends Git changes on Windows. */
export function withPlainLineEnds(content: Content): string {
  return textIn(content).replaceAll('\r\n', '\n');
}

/** The files and folders at the top of a folder. */
export function namesIn(folder: Folder): string[] {
  return [...new Set(Object.keys(folder).map((path) => path.split('/')[0]))];
}

function within(files: Folder, folder: string): Folder {
  const inside = Object.entries(files).filter(([path]) => path.startsWith(`${folder}/`));
  return Object.fromEntries(inside.map(([path, content]) => [path.slice(folder.length + 1), content]));
}

export function under(folder: string, files: Folder): Folder {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** Keeps what is worked out from a lab for as long as the lab lives, so that a class pays for it once. */
export function oncePerLab<Value>(): (lab: Lab, key: string, make: () => Value) => Value {
  const memories = new WeakMap<Lab, Map<string, Value>>();
  return (lab, key, make) => {
    const memory = memories.get(lab) ?? new Map<string, Value>();
    memories.set(lab, memory);
    const value = memory.get(key) ?? make();
    memory.set(key, value);
    return value;
  };
}
