/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** The same name gives the same numbers, so runs repeat. It counts through a 32-bit hash. */
export function seededRandom(name: string): Random {
  let counter = 0;
  for (let at = 0; at < name.length; at++) counter = scramble(counter + name.charCodeAt(at));
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (scramble(counter) >>> 0) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** From `least` to `most`, both included. */
export function randomInteger(random: Random, least: bigint, most: bigint): bigint {
  const span = most - least + 1n;
  let bits = 0n;
  for (let reach = 1n; reach < span << 16n; reach <<= 32n) bits = (bits << 32n) | BigInt(random() * 2 ** 32);
  return least + (bits % span);
}
