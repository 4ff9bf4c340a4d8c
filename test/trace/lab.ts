import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const BIN = inPackage('dist/flinklet.cjs');
export const LAB = inPackage('examples/dedup');

export const labText = (path: string) => readFileSync(`${LAB}/${path}`, 'utf8');

export const LAB_DATA = Object.fromEntries(
  ['dedup_events.csv', 'dedup_sales.csv'].map((name) => [name, labText(`data/${name}`)]),
);
