import { catalogue } from './diagnostic.js';

export const general = catalogue({
  notSupported: (construct: string, fix?: string) => ({
    kind: 'unsupported',
    message: `${construct} is valid in Flink SQL, but flinklet does not support it.`,
    fix: fix ?? 'Run this statement on a Flink cluster.',
  }),
  pastLimit: (what: string, limit: string, fix?: string) => ({
    kind: 'unsupported',
    message: `${what} is past flinklet's limit of ${limit}.`,
    fix,
  }),
});
