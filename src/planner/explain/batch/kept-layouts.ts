// Where a step relies on a spread or an order that its input already has, the execution plan pins it with an Exchange.
import { draws, exchange, mapSteps, printSpread, type Reading, type Step } from '../step.js';

type Distribution = (input: Step) => string;

const forward: Distribution = () => 'forward';

export function pinLayouts(roots: readonly Step[]): Step[] {
  const pins = new Map<Step, Distribution[]>();
  const isExchanged = (step: Step, port: number): boolean => !!(step.inputs[port].exchange ?? pins.get(step)?.[port]);
  const pin = (step: Step, port: number, distribution: Distribution, throughout = true): void => {
    if (isExchanged(step, port)) return;
    pins.set(step, Object.assign(pins.get(step) ?? [], { [port]: distribution }));
    const input = step.inputs[port];
    if (throughout && (input.sorts || draws(input, 'calc'))) pin(input, 0, distribution);
  };
  const pinInput = (step: Step, port: number, { spread, sorted }: Reading): void => {
    const sort = sorted && step.inputs[port].sorts ? step.inputs[port] : undefined;
    if (typeof spread === 'object') {
      const asIs: Distribution = (input) => `keep_input_as_is[${printSpread(input.node, spread)}]`;
      if (sort) pin(sort, 0, asIs);
      pin(step, port, sorted ? forward : asIs);
    } else if (sort && !(spread && isExchanged(sort, 0))) pin(step, port, forward, spread !== undefined);
  };
  mapSteps(roots, (step) => {
    for (const [port, reading] of step.readings?.entries() ?? []) pinInput(step, port, reading);
    return step;
  });
  return mapSteps(roots, (step, inputs) => ({
    ...step,
    inputs: inputs.map((input, port) => {
      const distribution = pins.get(step)?.[port];
      return distribution ? exchange(input, distribution(input)) : input;
    }),
  }));
}
