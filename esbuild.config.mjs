import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';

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

/** Work that dependencies do on every start, for features that flinklet leaves off. Each costs milliseconds. */
const NEEDLESS_WORK = [
  // For subcommands in other executables.
  { file: /commander.lib.command\.js$/, code: "require('node:child_process')", instead: 'undefined' },
  // Unlike the global, the module opens stdin, stdout and stderr.
  { file: /commander.lib.command\.js$/, code: "require('node:process')", instead: 'globalThis.process' },
  // A table of 65,536 entries, which a lexer in safe mode never reads.
  { file: /chevrotain.lib.src.scan.lexer\.js$/, code: 'initCharCodeToOptimizedIndexMap();', instead: '' },
  // It makes each of the many properties that grammar recording deletes slow to delete.
  { file: /chevrotain.lib.src.parse.parser.parser\.js$/, code: 'toFastProperties(this);', instead: '' },
];

const fastStart = {
  name: 'fast start',
  setup(bundler) {
    const lodash = resolve('esbuild.lodash.mjs');
    bundler.onResolve({ filter: /^lodash-es$/ }, ({ importer }) =>
      importer === lodash ? undefined : { path: lodash },
    );
    const filter = new RegExp(NEEDLESS_WORK.map(({ file }) => file.source).join('|'));
    bundler.onLoad({ filter }, ({ path }) => {
      let contents = readFileSync(path, 'utf8');
      for (const { code, instead } of NEEDLESS_WORK.filter(({ file }) => file.test(path))) {
        if (!contents.includes(code)) throw new Error(`${path} no longer holds ${code}`);
        contents = contents.replace(code, instead);
      }
      return { contents };
    });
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

/** Runs the command in the example lab, and keeps the code that V8 compiled on the way. */
function saveCodeCache(args, input) {
  const program = `
    const { cache, script } = require('../../dist/flinklet.cjs');
    process.on('exit', () => fs.writeFileSync(cache, script.createCachedData()));`;
  spawnSync(process.execPath, ['-e', program, '--', 'flinklet', ...args], {
    cwd: 'examples/dedup',
    input,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
}

/** The same for the worker, which checks the lab's solutions and ends after the last reply. */
function saveWorkerCodeCache(stepCount) {
  const program = `
    const { cache, script } = require('./dist/worker.cjs');
    process.on('exit', () => require('node:fs').writeFileSync(cache, script.createCachedData()));
    require('node:worker_threads').parentPort.on('message', ({ isLast }) => isLast && process.exit());`;
  const worker = new Worker(program, { eval: true, workerData: { command: 'check' } });
  let step = 0;
  const askNext = () => worker.postMessage({ step, folder: 'examples/dedup', isLast: step++ === stepCount });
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
  build({ ...cli, outfile: 'dist/cli/run.js', plugins: [fastStart, withoutSubcommands] }),
  build({ ...cli, outfile: 'dist/cli/full.js', metafile: true, plugins: [fastStart] }),
  build({ ...cli, entryPoints: ['src/cli/lab/worker.ts'], outfile: 'dist/cli/worker.js', plugins: [fastStart] }),
  ...['flinklet', 'worker'].map((name) =>
    build({
      ...common,
      entryPoints: ['src/cli/launcher.ts'],
      outfile: `dist/${name}.cjs`,
      platform: 'node',
      define: { SUBCOMMAND_NAMES: JSON.stringify(subcommandNames()), IS_WORKER: String(name === 'worker') },
    }),
  ),
  build({
    ...common,
    entryPoints: { index: 'src/index.ts', node: 'src/cli/node-host.ts' },
    outdir: 'dist',
    platform: 'node',
    format: 'esm',
  }),
]);

writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licencesOf(Object.keys(full.metafile.inputs)));

const steps = ['first', 'last', 'explain', 'board', 'topn', 'topn-norank', 'count'];
saveCodeCache(['-i', 'ddl.sql'], steps.map((step) => readFileSync(`examples/dedup/${step}.sql`)).join('\n'));
saveCodeCache(['check', '.', '--step', 'count']);
saveWorkerCodeCache(steps.length);
