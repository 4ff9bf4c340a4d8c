import { aggregateCalls, groupKeys, maybeHaving } from './aggregates.js';
import { maybeWhere } from './conditions.js';
import type { Draft, Stage } from './draft.js';
import { ranked, sortKeys } from './ranks.js';
import {
  aliased,
  eventTimeOf,
  type Field,
  listOf,
  namesOf,
  plain,
  type Relation,
  select,
  WINDOW_BOUNDS,
  weakest,
} from './relation.js';
import { TIME_SAMPLES } from './tables.js';

/** A table function, and its arguments after the descriptor. */
export type Window = readonly [name: string, intervals: string];

const BOUNDS: Field[] = WINDOW_BOUNDS.map((name) => ({
  name,
  type: 'timestamp',
  samples: TIME_SAMPLES,
  repeats: true,
}));

const minutes = (...counts: number[]): string => counts.map((count) => `INTERVAL '${count}' MINUTE`).join(', ');

export function alignedWindow({ random }: Draft): Window {
  const step = random.between(1, 3);
  return random.weighted<Window>([
    [18, ['TUMBLE', minutes(random.pick([1, 2, 5, 5, 10]))]],
    [1, ['TUMBLE', minutes(5, random.between(1, 2))]],
    [7, ['HOP', minutes(step, step * random.between(2, 3))]],
    [5, ['CUMULATE', minutes(step, step * random.between(2, 4))]],
  ]);
}

/** The time to window by. Where the order of updates is undefined, so is which of them come too late. */
function windowTimeOf(input: Relation): Field | undefined {
  const windowed = input.fields.some(({ name }) => name.startsWith('window_'));
  return input.defined === 'final' || windowed ? undefined : eventTimeOf(input);
}

function windowCall(draft: Draft, input: Relation, time: Field, [name, intervals]: Window, partition = ''): string {
  const call = `${name}(TABLE ${draft.name(input)}${partition}, DESCRIPTOR(${time.name}), ${intervals})`;
  return draft.random.chance(0.8) ? `TABLE(${call})` : call;
}

export function aggregateWindows(draft: Draft, input: Relation, time: Field, window: Window, keys: Field[]): Relation {
  const { random } = draft;
  const isSession = window[0] === 'SESSION';
  const calls = aggregateCalls(draft, input, false);
  const groups = random.chance(0.7) ? [...BOUNDS, ...keys] : [...keys, ...BOUNDS];
  const query = select(
    [...groups.map(plain), ...aliased(calls, input.fields)],
    `FROM ${windowCall(draft, input, time, window, isSession && keys.length > 0 ? ` PARTITION BY ${listOf(keys)}` : '')}`,
    maybeWhere(random, input.fields, isSession ? 0 : 0.2),
    `GROUP BY ${listOf(groups)}`,
    maybeHaving(draft, calls, 0.1),
  );
  const defined = weakest(input.defined, keys.length > 0 ? 'rows' : 'exact');
  return { ...query, defined, updating: false, uniqueKey: namesOf(groups), isWindowAggregate: true };
}

export const windowAggregate: Stage = (draft, input) => {
  const { random, batch } = draft;
  const time = windowTimeOf(input);
  if (time === undefined) return undefined;
  const session = !batch && !input.updating && random.chance(0.12);
  const window: Window = session ? ['SESSION', minutes(random.between(1, 2))] : alignedWindow(draft);
  return aggregateWindows(draft, input, time, window, groupKeys(draft, input, random.pick([0, 1, 1])));
};

/** `GROUP BY TUMBLE(...)`, whose rowtime can feed another window. */
export const legacyWindow: Stage = (draft, input) => {
  const { random, batch } = draft;
  const time = windowTimeOf(input);
  if (time === undefined || input.updating) return undefined;
  const [name, intervals] = random.weighted<Window>([
    [4, ['TUMBLE', minutes(random.pick([1, 2, 5]))]],
    [1, ['HOP', minutes(2, 4)]],
    [batch ? 0 : 1, ['SESSION', minutes(1)]],
  ]);
  const call = (suffix: string): string => `${name}${suffix}(${time.name}, ${intervals})`;
  const bound = random.pick(['START', 'START', 'END', 'ROWTIME']);
  const field = { ...BOUNDS[0], name: `w_${bound.toLowerCase()}`, repeats: bound !== 'ROWTIME' };
  const keys = groupKeys(draft, input, random.pick([0, 1, 1]));
  const computed = [{ sql: call(`_${bound}`), field: { ...field, eventTime: bound === 'ROWTIME' } }];
  const query = select(
    [...keys.map(plain), ...aliased([...computed, ...aggregateCalls(draft, input, false)], input.fields)],
    `FROM ${draft.source(input)}`,
    maybeWhere(random, input.fields, 0.2),
    `GROUP BY ${[...namesOf(keys), call('')].join(', ')}`,
  );
  return { ...query, defined: weakest(input.defined, keys.length > 0 ? 'rows' : 'exact'), updating: false };
};

/** Window Top-N or window deduplication, straight over a table function. */
export const rankInWindows: Stage = (draft, input) => {
  const { random } = draft;
  const time = windowTimeOf(input);
  if (time === undefined || input.updating || input.fields.length < 3) return undefined;
  const plainTime = { ...time, eventTime: false };
  const fields = [...input.fields.map((field) => (field === time ? plainTime : field)), ...BOUNDS];
  const windowed: Relation = {
    sql: windowCall(draft, input, time, alignedWindow(draft)),
    isName: true,
    fields,
    hasUnlistedFields: true,
    defined: input.defined,
    updating: false,
    uniqueKey: input.uniqueKey && [...input.uniqueKey, ...WINDOW_BOUNDS],
  };
  const keys = groupKeys(draft, input, random.between(0, 1));
  const candidates = input.fields.filter((field) => field !== time && !keys.includes(field));
  const byTime = random.chance(0.45);
  const order = byTime
    ? [{ field: plainTime, direction: random.pick([' ASC', ' DESC']) }]
    : sortKeys(random, candidates);
  const query = ranked(draft, windowed, {
    partition: [...BOUNDS, ...keys],
    order,
    top: byTime ? 1 : random.between(1, 3),
  });
  return { ...query, defined: 'rows', updating: false };
};

/** Window Top-N over a window aggregate. */
export const rankWindowResults: Stage = (draft, input) => {
  const { random } = draft;
  const candidates = input.fields.filter((field) => !BOUNDS.includes(field));
  const hasBounds = BOUNDS.every((bound) => input.fields.includes(bound));
  if (!input.isWindowAggregate || !hasBounds || candidates.length === 0) return undefined;
  const query = ranked(draft, input, {
    partition: BOUNDS,
    order: sortKeys(random, candidates),
    top: random.between(1, 3),
  });
  return { ...query, defined: 'rows', updating: false };
};
