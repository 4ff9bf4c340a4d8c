import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import type { AggregateDefinition, Spread } from './definition.js';
import { AVG } from './sums.js';

function variance(name: string, spread: Spread): AggregateDefinition {
  const measure = spread.root ? 'standard deviation' : 'variance';
  return {
    name,
    usage: `${name}(x)`,
    doc: `The ${spread.sample ? 'sample' : 'population'} ${measure}, worked out in the argument's type: cast integers to DOUBLE.`,
    forms: [['NUMERIC']],
    type: AVG.type,
    spread,
    buffers: () => [],
    aggregator: ({ range }) => fail(general.notSupported(range, `${name} in this place`)),
  };
}

export const VARIANCES = [
  variance('STDDEV', { sample: true, root: true }),
  variance('STDDEV_POP', { sample: false, root: true }),
  variance('STDDEV_SAMP', { sample: true, root: true }),
  variance('VARIANCE', { sample: true, root: false }),
  variance('VAR_POP', { sample: false, root: false }),
  variance('VAR_SAMP', { sample: true, root: false }),
];
