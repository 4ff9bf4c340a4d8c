import { client } from '../diagnostics/client.js';
import { fail, type Place, type Report } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';

interface Ignored {
  /** The values under which a cluster does what flinklet does. */
  readonly harmless: RegExp;
  /** What a cluster does otherwise. Without it the results would be wrong, so the setting is refused. */
  readonly effect?: string;
}

const ZERO = /^0+\s*[a-z]*$/i;
const ANY = /^/;
const OTHER_PLAN = 'the plan may differ, though the final table does not';

/** Settings that Flink acts on and flinklet does not. */
const IGNORED: Readonly<Record<string, Ignored>> = {
  'parallelism.default': { harmless: /^1$/, effect: 'rows from parallel tasks come in no fixed order' },
  'pipeline.name': { harmless: ANY },
  'sql-client.verbose': { harmless: ANY },
  'table.exec.deduplicate.insert-update-after-sensitive-enabled': {
    harmless: /^true$/i,
    effect: "a key's first row may come as +U in place of +I",
  },
  'table.exec.emit.allow-lateness': { harmless: ZERO },
  'table.exec.emit.early-fire.enabled': { harmless: /^false$/i },
  'table.exec.emit.late-fire.enabled': { harmless: /^false$/i },
  'table.exec.legacy-cast-behaviour': { harmless: /^disabled$/i },
  'table.exec.mini-batch.allow-latency': { harmless: ANY },
  'table.exec.mini-batch.enabled': {
    harmless: /^false$/i,
    effect: 'the plan has a MiniBatchAssigner and the changelog is shorter, though the final table is the same',
  },
  'table.exec.mini-batch.size': { harmless: ANY },
  'table.exec.resource.default-parallelism': {
    harmless: /^-?1$/,
    effect: 'rows from parallel tasks come in no fixed order',
  },

  'table.exec.sink.type-length-enforcer': { harmless: /^ignore$/i },
  'table.exec.source.idle-timeout': {
    harmless: ZERO,
    effect: 'a source that is silent for that long stops holding back the watermark',
  },
  'table.exec.state.ttl': {
    harmless: ZERO,
    effect: 'a key that is idle for that long is forgotten, and an aggregate emits updates that change nothing',
  },
  'table.optimizer.agg-phase-strategy': { harmless: /^auto$/i, effect: OTHER_PLAN },
  'table.optimizer.distinct-agg.split.enabled': { harmless: /^false$/i, effect: OTHER_PLAN },
  'table.optimizer.join-reorder-enabled': { harmless: /^false$/i, effect: OTHER_PLAN },
  'table.optimizer.multi-join.enabled': { harmless: /^false$/i, effect: OTHER_PLAN },
  'table.optimizer.reuse-source-enabled': { harmless: /^true$/i, effect: OTHER_PLAN },
  'table.optimizer.reuse-sub-plan-enabled': { harmless: /^true$/i, effect: OTHER_PLAN },
  'table.sql-dialect': { harmless: /^default$/i },
};

export const IGNORED_KEYS: readonly string[] = Object.keys(IGNORED);

export function checkIgnoredSetting(key: string, value: string, at: Place | undefined, report: Report): void {
  const { harmless, effect } = IGNORED[key];
  if (harmless.test(value)) return;
  if (!effect)
    fail(general.notSupported(at, `The setting '${key}' = '${value}'`, 'Remove it, or use a Flink cluster.'));
  report(client.settingNotHonoured(at, key, effect));
}
