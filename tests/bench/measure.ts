import { node } from '../support/node.ts';

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export const round = (value: number): number => Number(value.toPrecision(3));

/** The median time of `runs` calls, in milliseconds. */
export async function time(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return round(median(times));
}

/** The median time of a program that must succeed. */
export const timeNode = (runs: number, args: string[], cwd?: string): Promise<number> =>
  time(runs, async () => {
    const { code, output } = await node(args, { cwd });
    if (code !== 0) throw new Error(output);
  });
