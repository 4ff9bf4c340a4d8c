import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { buildPlayground } from './esbuild.playground.mjs';

const common = { bundle: true, target: 'node20', logLevel: 'warning' };

/** A bundle of the CLI is one function, which src/cli/launcher.ts compiles and calls. */
const cli = {
  ...common,
  entryPoints: ['src/cli/main.ts'],
  platform: 'node',
  format: 'cjs',
  minify: true,
  legalComments: 'none',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: '(function (require, bundleFile) { "use strict"; const bundleUrl = require("node:url").pathToFileURL(bundleFile);',
  },
  footer: { js: '})' },
};

const nativeLodash = {
  name: 'native lodash',
  setup(bundler) {
    const lodash = resolve('esbuild.lodash.mjs');
    bundler.onResolve({ filter: /^lodash-es$/ }, ({ importer }) =>
      importer === lodash ? undefined : { path: lodash },
    );
  },
};

const withoutSubcommands = {
  name: 'without subcommands',
  setup: (bundler) => bundler.onResolve({ filter: /^\.\/commands\// }, () => ({ external: true })),
};

/** Each file in src/cli/commands/ is a subcommand. */
function subcommandNames() {
  const files = readdirSync('src/cli', { recursive: true }).map((path) => /^commands.([\w-]+)\.ts$/.exec(path)?.[1]);
  return files.filter(Boolean);
}

function cachingProgram(launcher) {
  return `
    const { cache, script } = require('${launcher}');
    process.on('exit', () => fs.writeFileSync(cache, script.createCachedData()));`;
}

/** Runs the command in the example lab, and keeps the code that V8 compiled on the way. */
function saveCodeCache(args, input) {
  spawnSync(process.execPath, ['-e', cachingProgram('../../dist/flinklet.cjs'), '--', 'flinklet', ...args], {
    cwd: 'examples/dedup',
    input,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
}

/** The same for the worker, as it checks the lab's solutions. V8 takes a cache only under the flags that made it. */
function saveWorkerCodeCache(stepCount) {
  const flags = ['--max-old-space-size=512', '-e', cachingProgram('./dist/worker.cjs')];
  const worker = spawn(process.execPath, flags, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  let step = 0;
  const askNext = () =>
    step < stepCount ? worker.send({ command: 'check', step: step++, folder: 'examples/dedup' }) : worker.disconnect();
  worker.on('message', askNext);
  askNext();
}

function licencesOf(bundledFiles) {
  const packages = new Set(bundledFiles.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const texts = [...packages].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${name}`)}`),
  );
  return texts.join('\n\n');
}

// V8 tells a stale cache only by the length of its source.
rmSync('dist/cli', { recursive: true, force: true });

const [, full] = await Promise.all([
  build({ ...cli, outfile: 'dist/cli/run.js', plugins: [nativeLodash, withoutSubcommands] }),
  build({ ...cli, outfile: 'dist/cli/full.js', metafile: true, plugins: [nativeLodash] }),
  build({ ...cli, entryPoints: ['src/cli/lab/worker.ts'], outfile: 'dist/cli/worker.js', plugins: [nativeLodash] }),
  ...['flinklet', 'worker'].map((name) =>
    build({
      ...common,
      entryPoints: ['src/cli/launcher.ts'],
      outfile: `dist/${name}.cjs`,
      platform: 'node',
      define: { SUBCOMMAND_NAMES: JSON.stringify(subcommandNames()), IS_WORKER: String(name === 'worker') },
    }),
  ),
  build({ ...common, entryPoints: ['src/cli/reader.ts'], outfile: 'dist/reader.cjs', platform: 'node', minify: true }),
  build({
    ...common,
    entryPoints: { index: 'src/index.ts', node: 'src/cli/node-host.ts' },
    outdir: 'dist',
    platform: 'node',
    format: 'esm',
  }),
  buildPlayground(licencesOf),
]);

writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licencesOf(Object.keys(full.metafile.inputs)));

const steps = ['first', 'last', 'explain', 'board', 'topn', 'topn-norank', 'count'];
saveCodeCache(['-i', 'ddl.sql'], steps.map((step) => readFileSync(`examples/dedup/${step}.sql`)).join('\n'));
saveCodeCache(['check', '.', '--step', 'count']);
saveWorkerCodeCache(steps.length);
