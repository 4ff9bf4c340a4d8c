import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file that ships in the package. This module lies two folders deep both in src/cli/ and, bundled, in dist/cli/. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;
}
