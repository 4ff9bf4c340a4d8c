#!/usr/bin/env node
// The installed command. It runs one of two bundles of main.ts from V8's code cache, which saves compiling it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Filled in by the build. */
declare const SUBCOMMAND_NAMES: readonly string[];
/** The build makes this file twice: as the command, and as the start of the worker that judges submissions. */
declare const IS_WORKER: boolean;

const mayBeSubcommand = process.argv.some((argument) => SUBCOMMAND_NAMES.includes(argument));
const filename = join(__dirname, 'cli', IS_WORKER ? 'worker.js' : mayBeSubcommand ? 'full.js' : 'run.js');

/** Only the Node that made a cache can trust it. Any other compiles the bundle. */
export const cache = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

/** The build takes the cache from this, after a run. */
export const script = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

script.runInThisContext()(require, filename);
