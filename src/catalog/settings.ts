import { distance } from 'fastest-levenshtein';
import { client } from '../diagnostics/client.js';
import { type Diagnostic, fail, type Place, type Report } from '../diagnostics/diagnostic.js';
import { tableException, validationException } from '../diagnostics/flink-errors.js';
import type { RuntimeMode } from '../planner/context.js';
import { findZone } from '../sql/time/zone.js';
import { checkIgnoredSetting, IGNORED_KEYS } from './ignored-settings.js';
import { booleanValue, enumValue, integerValue, type ValueReader } from './option-values.js';

interface Setting<T> extends ValueReader<T> {
  readonly fallback: T;
}

function setting<T>(fallback: NoInfer<T>, reader: ValueReader<T>): Setting<T> {
  return { fallback, ...reader };
}

const MODE = 'execution.runtime-mode';
const FLINK_MODES = enumValue('org.apache.flink.api.common.RuntimeExecutionMode', ['STREAMING', 'BATCH', 'AUTOMATIC']);

/** The settings that flinklet acts on. */
const HONOURED = {
  [MODE]: setting<RuntimeMode>('streaming', {
    expected: "'streaming' or 'batch'",
    read: (text) => (['streaming', 'batch'] as const).find((mode) => mode === text.toLowerCase()),
    flink: (text) =>
      FLINK_MODES.read(text)
        ? tableException(
            `Unsupported mode 'AUTOMATIC' for '${MODE}'. Only an explicit BATCH or STREAMING mode is supported in Table API.`,
          )
        : FLINK_MODES.flink(text),
  }),
  'sql-client.display.print-time-cost': setting(true, booleanValue),
  'sql-client.execution.result-mode': setting(
    'TABLEAU',
    enumValue('org.apache.flink.table.client.config.ResultMode', ['TABLE', 'CHANGELOG', 'TABLEAU']),
  ),
  'table.display.max-column-width': setting(30, integerValue(1, 100_000)),
  'table.dml-sync': setting(false, booleanValue),
  'table.exec.sink.not-null-enforcer': setting(
    'ERROR',
    enumValue('org.apache.flink.table.api.config.ExecutionConfigOptions$NotNullEnforcer', ['ERROR', 'DROP']),
  ),
  'table.local-time-zone': setting('UTC', {
    expected: "a region such as 'Asia/Seoul', an offset such as 'GMT+09:00', or 'UTC'",
    read: (name): string | undefined =>
      name === 'default' ? 'UTC' : !/^UTC[+-]/.test(name) && findZone(name) ? name : undefined,
    flink: () =>
      validationException(
        "Invalid time zone. The value should be a Time Zone Database (TZDB) ID such as 'America/Los_Angeles' to include daylight saving time. Fixed offsets are supported using 'GMT-03:00' or 'GMT+03:00'. Or use 'UTC' without time zone and daylight saving time.",
      ),
  }),
};

type HonouredKey = keyof typeof HONOURED;

interface Entry {
  readonly value: string;
  readonly at?: Place;
}

/** A session's settings. As in Flink, any key is kept, and a bad value fails the first statement that needs it. */
export class Settings {
  private entries: Map<string, Entry>;

  /** RESET goes back to `defaults`. */
  private constructor(private readonly defaults: ReadonlyMap<string, Entry>) {
    this.entries = new Map(defaults);
  }

  /** Refuses a bad value at once, since no statement is to blame for it. */
  static of(initial: Readonly<Record<string, string>>, report: Report): Settings {
    const checked = new Settings(new Map());
    for (const [key, value] of Object.entries(initial)) {
      if (isHonoured(key)) checkedValue(key, { value });
      checked.set(key, value, undefined, report);
    }
    return new Settings(checked.entries);
  }

  get mode(): RuntimeMode {
    return this.get(MODE);
  }

  get timeZone(): string {
    return this.get('table.local-time-zone');
  }

  get<Key extends HonouredKey>(key: Key): (typeof HONOURED)[Key]['fallback'] {
    const entry = this.entries.get(key);
    return entry ? checkedValue(key, entry) : HONOURED[key].fallback;
  }

  set(key: string, value: string, at: Place | undefined, report: Report): void {
    if (key === MODE && !FLINK_MODES.read(value)) checkedValue(key, { value, at });
    const hint = isHonoured(key) ? valueHint(key, { value, at }) : keyHint(key, at);
    if (hint) report(hint);
    if (IGNORED_KEYS.includes(key)) checkIgnoredSetting(key, value, at, report);
    this.entries.set(key, { value, at });
  }

  /** With no key, resets all. */
  reset(key?: string): void {
    const original = key === undefined ? undefined : this.defaults.get(key);
    if (key === undefined) this.entries = new Map(this.defaults);
    else if (original === undefined) this.entries.delete(key);
    else this.entries.set(key, original);
  }

  /** What has been set, and the defaults of what flinklet acts on, in the order of their keys. */
  list(): [key: string, value: string][] {
    const values = new Map(Object.entries(HONOURED).map(([key, { fallback }]) => [key, String(fallback)]));
    for (const [key, { value }] of this.entries) values.set(key, value);
    return [...values].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  clone(): Settings {
    const copy = new Settings(this.defaults);
    copy.entries = new Map(this.entries);
    return copy;
  }
}

function isHonoured(key: string): key is HonouredKey {
  return Object.hasOwn(HONOURED, key);
}

function checkedValue<Key extends HonouredKey>(key: Key, { value, at }: Entry): (typeof HONOURED)[Key]['fallback'] {
  const { read, expected, flink } = HONOURED[key];
  return read(value) ?? fail(client.badSetting(at, key, value, expected, flink(value)));
}

function valueHint(key: HonouredKey, { value, at }: Entry): Diagnostic | undefined {
  const { read, expected } = HONOURED[key];
  return read(value) === undefined ? client.settingWillFail(at, key, value, expected) : undefined;
}

/** Flink has hundreds of keys that share long prefixes, so only a slip of a letter or two, or another prefix, counts. */
function keyHint(key: string, at: Place | undefined): Diagnostic | undefined {
  if (IGNORED_KEYS.includes(key)) return undefined;
  const meant = [...Object.keys(HONOURED), ...IGNORED_KEYS].find(
    (known) => distance(key.toLowerCase(), known) <= 2 || known.endsWith(`.${key.replace(/^sql-client\./, '')}`),
  );
  return meant ? client.misspeltSetting(at, key, meant) : undefined;
}
