import type { PhysicalNode, Sink, Union } from '../physical.js';
import { printChangelogMode } from './step.js';

/** The INSERTs of a statement set that write alike to one table become one Sink over a Union. */
export function shareSinks(roots: readonly PhysicalNode[]): PhysicalNode[] {
  const groups = new Map<string | PhysicalNode, PhysicalNode[]>();
  for (const root of roots) {
    const key = root.kind === 'sink' ? targetOf(root) : root;
    if (!groups.get(key)?.push(root)) groups.set(key, [root]);
  }
  return [...groups.values()].map(([first, ...others]) => {
    if (first.kind !== 'sink' || !others.length) return first;
    const inputs = [first, ...others].flatMap((sink) => (sink.kind === 'sink' ? [sink.input] : []));
    const union: Union = { kind: 'union', inputs, columns: first.input.columns, changelog: first.input.changelog };
    return { ...first, input: union };
  });
}

function targetOf({ table, overwrite, targetColumns, input }: Sink): string {
  return JSON.stringify([table.name, overwrite, targetColumns, printChangelogMode(input.changelog)]);
}
