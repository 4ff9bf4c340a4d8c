import type { SourceRange } from '../../../grammar/source.js';
import { qualifiedName } from '../../catalog/table.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { type UpdateSource, updates } from '../../diagnostics/planning-updates.js';
import { describeUpdatingNode } from '../explain/index.js';
import { onlyInserts, type PhysicalNode } from '../physical.js';
import { inputsOf } from '../tree.js';

type Consumer = { readonly range?: SourceRange } & ({ readonly sink: string } | { readonly operator: string });

/** Fails if the input can change a row that it has emitted, naming the updating node nearest to the consumer. */
export function requireInserts(input: PhysicalNode, consumer: Consumer): void {
  const maker = updatingNode(input);
  if (!maker) return;
  const { updateAfter, deletes } = maker.changelog;
  const source: UpdateSource = {
    kind: maker.kind,
    range: maker.range,
    changes: [...(updateAfter ? ['update'] : []), ...(deletes ? ['delete'] : [])].join(' and '),
    description: describeUpdatingNode(maker),
  };
  fail(
    'sink' in consumer
      ? updates.sinkRefusesUpdates(consumer.range, qualifiedName(consumer.sink), source)
      : updates.operatorRefusesUpdates(consumer.range, consumer.operator, source),
  );
}

function updatingNode(node: PhysicalNode): PhysicalNode | undefined {
  if (onlyInserts(node)) return undefined;
  const onlyPassesOn = ['calc', 'union', 'watermarkAssigner', 'windowTableFunction'].includes(node.kind);
  return onlyPassesOn ? inputsOf(node).map(updatingNode).find(Boolean) : node;
}
