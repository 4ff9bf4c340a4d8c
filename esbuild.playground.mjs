// Builds dist/playground.html: the whole page but its content, which `flinklet playground` puts in.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const browser = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  target: 'es2022',
  legalComments: 'none',
  logLevel: 'warning',
};

/** The page is handed on alone, so it carries the licences of what it bundles. */
export async function buildPlayground(licencesOf) {
  const worker = await build({
    ...browser,
    entryPoints: ['src/playground/worker/main.ts'],
    alias: { 'csv-parse': 'csv-parse/browser/esm' },
  });
  const [page, styles] = await Promise.all([
    build({
      ...browser,
      entryPoints: ['src/playground/page/main.ts'],
      define: { PACKED_WORKER: JSON.stringify(gzipSync(worker.outputFiles[0].contents).toString('base64')) },
    }),
    build({ ...browser, entryPoints: ['src/playground/page/styles/index.css'] }),
  ]);
  const bundled = [worker, page].flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const script = page.outputFiles[0].text;
  if (/<!--|<\/script/i.test(script)) throw new Error('The script of the playground would break out of its element.');

  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    'worker-src blob:',
    // CodeMirror adds its own style element.
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  mkdirSync('dist', { recursive: true });
  writeFileSync(
    'dist/playground.html',
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>flinklet playground</title>
<link rel="icon" href="data:,">
<style>${styles.outputFiles[0].text}</style>
<body>
<noscript>This page runs its queries with JavaScript, which is turned off.</noscript>
<!-- content -->
<script>${script}</script>
<script type="text/plain" id="third-party-licences">
${licencesOf(bundled).replaceAll('<', '(').replaceAll('>', ')')}
</script>
`,
  );
}
