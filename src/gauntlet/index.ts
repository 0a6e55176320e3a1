import type { TraceEvent } from '../trace/events.ts';
import type { Adapter } from './adapter.ts';
import type { Scenario } from './scenario.ts';
import { callScenarios } from './scenarios/calls.ts';
import { historyScenarios } from './scenarios/history.ts';
import { outageScenarios } from './scenarios/outages.ts';
import { resultScenarios } from './scenarios/results.ts';
import { stopScenarios } from './scenarios/stops.ts';
import { Failure, Stage } from './stage.ts';

export const GROUPS = {
  'Running calls': callScenarios,
  'Stop reasons': stopScenarios,
  History: historyScenarios,
  'Results and time': resultScenarios,
  Outages: outageScenarios,
};

export const SCENARIOS = new Map<string, Scenario>(Object.values(GROUPS).flatMap(Object.entries));

export function scenarioNamed(name: string): Scenario {
  const scenario = SCENARIOS.get(name);
  if (scenario) return scenario;
  throw new Error(
    `There is no scenario "${name}". Choose from: ${[...SCENARIOS.keys()].join(', ')}.`,
  );
}

export interface Verdict {
  name: string;
  /** What the loop did wrong. Absent if it passed. */
  happened?: string;
  /** Kept only for a failure. */
  trace: TraceEvent[];
}

export function asAdapter(exported: unknown): Adapter {
  if (typeof exported === 'function') return exported as Adapter;
  throw new TypeError('An adapter is a module whose default export is a function.');
}

/** Plays one scenario in this thread. Catching a loop that spins or crashes is the caller's job. */
export async function play(adapter: Adapter, name: string): Promise<Verdict> {
  const scenario = scenarioNamed(name);
  const stage = new Stage(adapter);
  try {
    await scenario.play(stage);
    return { name, trace: [] };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { name, happened: error.message, trace: stage.trace };
  } finally {
    stage.close();
  }
}
