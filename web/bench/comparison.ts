function median(all: number[]): number {
  return all.toSorted((a, b) => a - b)[all.length >> 1] ?? 0;
}

/** Measures two sites in turns, so that a busy machine slows both. Gives their medians and the ratio. */
export async function compare(
  rounds: number,
  milliseconds: (address: string) => Promise<number>,
  first: string,
  second: string,
): Promise<string> {
  const firstTimes: number[] = [];
  const secondTimes: number[] = [];
  for (let round = 0; round < rounds; round++) {
    firstTimes.push(await milliseconds(first));
    secondTimes.push(await milliseconds(second));
  }
  const [a, b] = [median(firstTimes), median(secondTimes)];
  return `${a.toFixed(1)} ms against ${b.toFixed(1)} ms, ${(a / b).toFixed(2)}x`;
}
