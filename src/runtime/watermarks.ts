/** One `watermark` function for each input. `advance` is called whenever the lowest of their watermarks rises. */
export function mergeWatermarks(inputCount: number, advance: (time: number) => void): ((time: number) => void)[] {
  const times = new Array<number>(inputCount).fill(-Infinity);
  let merged = -Infinity;
  return times.map((_, input) => (time) => {
    const wasLowest = times[input] === merged;
    times[input] = time;
    if (!wasLowest) return;
    let lowest = time;
    for (const other of times) if (other < lowest) lowest = other;
    if (lowest > merged) {
      merged = lowest;
      advance(lowest);
    }
  });
}
