import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Finding, startOf } from '../../diagnostics/findings.js';
import { submitted } from '../../diagnostics/findings-files.js';
import type { Submission } from '../../lab/submission.js';
import { causeOf } from '../exit.js';

/** Reads ordinary files that lie inside the folder, and nothing else. */
export function submissionAt(folder: string, mostMegabytes: number): Submission {
  return (name) => {
    try {
      return read(realpathSync(folder), name, mostMegabytes);
    } catch (error) {
      return submitted.unreadableFile(startOf(name), name, causeOf(error));
    }
  };
}

function read(root: string, name: string, mostMegabytes: number): Uint8Array | Finding {
  const at = startOf(name);
  const entry = lstatSync(join(root, name), { throwIfNoEntry: false });
  if (!entry)
    return submitted.missingFile(
      at,
      name,
      readdirSync(root).find((other) => other.toLowerCase().startsWith(name.toLowerCase())),
    );
  const path = entry.isSymbolicLink() ? targetInside(root, name) : join(root, name);
  if (!path) return submitted.linkLeavesSubmission(at, name);
  const file = statSync(path);
  // A pipe or a device would never end.
  if (!file.isFile()) return submitted.unreadableFile(at, name, 'it is not an ordinary file');
  return file.size > mostMegabytes * 2 ** 20 ? submitted.fileTooLarge(at, name, mostMegabytes) : readFileSync(path);
}

/** A link that leads nowhere is refused as one that leads out is, so that no report tells what exists outside. */
function targetInside(root: string, name: string): string | undefined {
  try {
    const target = realpathSync(join(root, name));
    return target.startsWith(root + sep) ? target : undefined;
  } catch {
    return undefined;
  }
}
