import { useRef, useState } from 'preact/hooks';
import { type Problem, runNameOf, type TestResult } from '../../playground/protocol.ts';
import { type Job, run, type SessionEvent } from '../../playground/session.ts';
import type { TraceEvent } from '../../trace/events.ts';
import { href } from '../site.ts';

export interface RunState {
  phase: 'built' | 'running' | 'passed' | 'failed' | 'stopped' | 'unavailable';
  status: string;
  output: string;
  trace: TraceEvent[];
  tests: TestResult[];
  problem?: Problem;
  /** Why the run was halted, or what a live endpoint's refusal means. */
  notice?: string;
  isLive?: boolean;
  /** Counts runs, so that the view can show each one as new. */
  serial: number;
}

const FRAME_MS = 16;
const EMPTY = { output: '', trace: [], tests: [] };

function describeExit({ tests, isLive }: RunState, failed: boolean, ms: number): string {
  const passed = tests.filter(({ failure }) => !failure).length;
  if (tests.length > 0) return `${passed} of ${tests.length} tests passed in ${ms} ms`;
  const ran = isLive ? 'Ran live' : 'Ran in your browser';
  return failed ? `${ran}, and failed after ${ms} ms` : `${ran} in ${ms} ms`;
}

function changeFor(state: RunState, event: SessionEvent, ms: number): Partial<RunState> {
  switch (event.type) {
    case 'print':
      return { output: state.output + event.text };
    case 'trace':
      return { trace: [...state.trace, event.event] };
    case 'test':
      return { tests: [...state.tests, event.result] };
    case 'problem':
      return { problem: event.problem };
    case 'notice':
      return { notice: event.text };
    case 'verdict':
      return {};
    case 'exit':
      return {
        phase: event.failed ? 'failed' : 'passed',
        status: describeExit(state, event.failed, ms),
      };
    case 'halt':
      return { phase: 'stopped', status: 'Stopped', notice: event.reason };
    case 'stopped':
      return { phase: 'stopped', status: 'Stopped' };
    case 'unavailable':
      return {
        phase: 'unavailable',
        status: `Could not start. Check your connection and run it again. ${event.reason}`,
      };
  }
}

export const modulesUrlOf = (entry: string) => href(`/run/${runNameOf(entry)}.json`);

export function useRun(initial: () => Partial<RunState>) {
  const [state, setState] = useState<RunState>(() => ({
    ...EMPTY,
    phase: 'built',
    status: '',
    serial: 0,
    ...initial(),
  }));
  const serial = useRef(0);

  function start(job: Omit<Job, 'sourcesUrl'>, onEnd?: (state: RunState) => void): void {
    const started = performance.now();
    const own = ++serial.current;
    const running = { phase: 'running', status: 'Running…' } as const;
    let next: RunState = { ...EMPTY, ...running, isLive: Boolean(job.live), serial: own };
    let requests = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function show(): void {
      clearTimeout(timer);
      timer = undefined;
      if (serial.current === own) setState(next);
    }

    run({ ...job, sourcesUrl: href('/run/') }, (event) => {
      next = { ...next, ...changeFor(next, event, Math.round(performance.now() - started)) };
      if (event.type === 'trace' && event.event.type === 'request') requests++;
      // A longer trace costs more to draw, so it is drawn less often.
      if (next.phase === 'running') timer ??= setTimeout(show, FRAME_MS + requests * 4);
      else {
        show();
        onEnd?.(next);
      }
    });
    // The last result stays until there is a new one, so the page does not jump.
    setState((last) => ({ ...last, ...running }));
  }

  return { state, start };
}
