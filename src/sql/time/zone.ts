import { DAY, daysOf, HOUR, MINUTE, SECOND } from './calendar.js';

/** Converts between instants and wall clocks, both in milliseconds since 1970. */
export interface Zone {
  toLocal(instant: number): number;
  /** A wall clock that occurs twice is the earlier instant; one that is skipped moves forward by the gap. */
  toInstant(local: number): number;
}

const UTC = fixedZone(0);
const zones = new Map<string, Zone | undefined>([['UTC', UTC]]);

/** For a name that has been checked. Any other is UTC. */
export function zoneNamed(name: string): Zone {
  return findZone(name) ?? UTC;
}

/** Takes a region such as `Asia/Seoul`, or an offset such as `GMT+09:00`. */
export function findZone(name: string): Zone | undefined {
  if (!zones.has(name)) zones.set(name, offsetZone(name) ?? regionZone(name));
  return zones.get(name);
}

function fixedZone(offset: number): Zone {
  return { toLocal: (instant) => instant + offset, toInstant: (local) => local - offset };
}

function offsetZone(name: string): Zone | undefined {
  const [, sign, hours, minutes = '0'] = /^(?:GMT|UTC|UT)?([+-])(\d\d?)(?::?([0-5]\d))?$/.exec(name) ?? [];
  if (!sign || Number(hours) > 18) return name === 'Z' || name === 'GMT' ? UTC : undefined;
  return fixedZone((sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE));
}

function regionZone(name: string): Zone | undefined {
  const lookUp = offsetsFromIntl(name);
  if (!lookUp) return undefined;
  const offsetAt = rememberedByDay(lookUp);
  return {
    toLocal: (instant) => instant + offsetAt(instant),
    toInstant(local: number): number {
      const before = offsetAt(local - DAY);
      const after = offsetAt(local + DAY);
      if (before === after || offsetAt(local - before) === before) return local - before;
      return local - (offsetAt(local - after) === after ? after : before);
    },
  };
}

function offsetsFromIntl(timeZone: string): ((instant: number) => number) | undefined {
  let clock: Intl.DateTimeFormat;
  try {
    const [year, month, day, hour, minute, second] = Array<'numeric'>(6).fill('numeric');
    clock = new Intl.DateTimeFormat('en-US', { timeZone, hourCycle: 'h23', year, month, day, hour, minute, second });
  } catch {
    return undefined;
  }
  const [first, last] = [daysOf(1600, 1, 1) * DAY, daysOf(9999, 1, 1) * DAY];
  return (instant) => {
    const within = Math.min(Math.max(instant, first), last);
    const [month, day, year, hour, minute, second] = clock.format(within).split(/\D+/).map(Number);
    return daysOf(year, month, day) * DAY + hour * HOUR + minute * MINUTE + second * SECOND - within;
  };
}

/** Intl is slow, so it is asked about each day's two ends, and then for the second at which they part. */
function rememberedByDay(lookUp: (instant: number) => number): (instant: number) => number {
  const days = new Map<number, { readonly before: number; readonly changesAt: number; readonly after: number }>();
  return (instant) => {
    const day = Math.floor(instant / DAY);
    let offsets = days.get(day);
    if (!offsets) {
      let [low, high] = [day * DAY, (day + 1) * DAY];
      const [before, after] = [lookUp(low), lookUp(high)];
      while (before !== after && high - low > SECOND) {
        const middle = low + Math.floor((high - low) / 2 / SECOND) * SECOND;
        if (lookUp(middle) === before) low = middle;
        else high = middle;
      }
      offsets = { before, changesAt: high, after };
      days.set(day, offsets);
    }
    return instant < offsets.changesAt ? offsets.before : offsets.after;
  };
}
