// `npm start`: runs each step of the dedup lab, and shows the two ends of its transcript.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const STEPS = ['count', 'first', 'last', 'explain', 'board', 'topn', 'topn-norank'];
const ROWS_AT_EACH_END = 4;

const flinklet = fileURLToPath(new URL('../dist/flinklet.cjs', import.meta.url));
const cwd = new URL('dedup/', import.meta.url);

function shortened(transcript) {
  return transcript.replace(/(^\| [+-][IUD] .*\n)+/gm, (changelog) => {
    const rows = changelog.split(/^/m);
    const hidden = rows.length - 2 * ROWS_AT_EACH_END;
    if (hidden > 1) rows.splice(ROWS_AT_EACH_END, hidden, `  ... ${hidden} more rows ...\n`);
    return rows.join('');
  });
}

console.log('$ cd examples/dedup');
for (const step of STEPS) {
  const args = ['-i', 'ddl.sql', '-f', `${step}.sql`];
  console.log(`$ flinklet ${args.join(' ')}`);
  const options = { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: Infinity };
  const { stdout, status } = spawnSync(process.execPath, [flinklet, ...args], options);
  console.log(shortened(stdout));
  if (status !== 0) process.exit(1);
}
