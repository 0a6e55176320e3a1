// Lays a run out on lanes. Widths follow time, but a step too short to see is widened.
import { isFailure } from '../api-rules/failed-result.ts';
import { asArray, asObject, show } from '../api-rules/json.ts';
import type { Outcome, TraceEvent } from './events.ts';

export interface Bar {
  lane: 'code' | 'model' | 'tool';
  label: string;
  /** Bars that overlap in one lane get a row each. */
  row: number;
  from: number;
  to: number;
  ms: number;
  failed?: boolean;
  unfinished?: boolean;
  /** Set for calls that nothing timed. The bar then fills the gap between two requests. */
  inferred?: boolean;
}

export interface Timeline {
  bars: Bar[];
  width: number;
  ms: number;
  isSimulated: boolean;
}

const LEAST_WIDTH = { code: 0.5, model: 2, tool: 6.5 };
const WIDTH_OF_A_LONG_RUN = 30;
const LEAST_MS_PER_UNIT = 30;

function withSimulatedTime(events: TraceEvent[]) {
  let offset = -(events[0]?.at ?? 0);
  return events.flatMap((event) => {
    if (event.type === 'skip') offset += event.ms;
    return event.type === 'skip' ? [] : [{ ...event, at: event.at + offset }];
  });
}

function labelOf(name: string, input: unknown): string {
  const [first] = Object.values(asObject(input));
  return first === undefined ? name : `${name} ${show(first).slice(0, 40)}`;
}

export function toTimeline(traced: TraceEvent[]): Timeline {
  const events = withSimulatedTime(traced);
  const total = events.at(-1)?.at ?? 0;
  const msPerUnit = Math.max(LEAST_MS_PER_UNIT, total / WIDTH_OF_A_LONG_RUN);
  const timesTools = events.some(({ type }) => type === 'tool-start');
  const bars: Bar[] = [];
  const open = new Map<string, Bar>();
  let [x, now] = [0, 0];
  let lastReply: Outcome['reply'];

  function add(lane: Bar['lane'], label: string): Bar {
    const taken = [...open.values()].filter((bar) => bar.lane === lane).map(({ row }) => row);
    let row = 0;
    while (taken.includes(row)) row++;
    const bar = { lane, label, row, from: x, to: x, ms: 0 };
    bars.push(bar);
    return bar;
  }

  function advance(width: number, ms: number, growing: Iterable<Bar>): void {
    x += width;
    for (const bar of growing) Object.assign(bar, { to: x, ms: bar.ms + ms });
  }

  const widen = (bar: Bar) =>
    advance(Math.max(0, bar.from + LEAST_WIDTH[bar.lane] - x), 0, open.values());

  const codeRuns = (ms = 0) =>
    advance(Math.max(LEAST_WIDTH.code, ms / msPerUnit), ms, [add('code', 'your code')]);

  for (const event of events) {
    const ms = event.at - now;
    now = event.at;
    const isRequest = event.type === 'request';
    const unseen = isRequest && !timesTools && callsAnswered(lastReply, event.request);
    if (open.size > 0) advance(ms / msPerUnit, ms, open.values());
    else if (unseen) {
      codeRuns();
      const bar = Object.assign(add('tool', unseen.label), {
        inferred: true,
        failed: unseen.failed,
      });
      advance(Math.max(LEAST_WIDTH.tool, ms / msPerUnit), ms, [bar]);
      codeRuns();
    } else codeRuns(ms);

    const isTool = event.type === 'tool-start' || event.type === 'tool-end';
    const key = `${isTool} ${event.id}`;
    if (isRequest) {
      // A tool that is still running was waited for, and then given up on.
      for (const bar of open.values()) if (bar.lane === 'tool') widen(bar);
      open.set(key, add('model', `request ${event.id}`));
      lastReply = undefined;
    }
    if (event.type === 'tool-start') open.set(key, add('tool', labelOf(event.name, event.input)));

    const bar = open.get(key);
    if (!bar || (event.type !== 'response' && event.type !== 'tool-end')) continue;
    widen(bar);
    open.delete(key);
    bar.failed = event.type === 'response' ? !event.outcome.reply : event.failed;
    if (event.type === 'response') lastReply = event.outcome.reply;
  }
  for (const bar of open.values()) bar.unfinished = true;
  if (open.size > 0) advance(LEAST_WIDTH.tool, 0, open.values());
  else if (bars.length > 0) codeRuns();

  return { bars, width: x, ms: total, isSimulated: traced.some(({ type }) => type === 'skip') };
}

/** The tools that a reply asked for, if the request after it carries results. */
function callsAnswered(reply: Outcome['reply'], request: unknown) {
  const ofType = (blocks: unknown, wanted: string) =>
    asArray(blocks)
      .map(asObject)
      .filter(({ type }) => type === wanted);
  const calls = ofType(reply?.content, 'tool_use');
  const { content } = asObject(asArray(asObject(request).messages).at(-1));
  const results = ofType(content, 'tool_result');
  if (calls.length === 0 || results.length === 0) return undefined;
  return {
    label: calls.map(({ name }) => show(name)).join(', '),
    failed: results.every(isFailure),
  };
}

/** The picture in words, for screen readers. */
export function describeTimeline({ bars }: Timeline): string[] {
  const shown = bars.filter(({ lane }) => lane !== 'code');
  const running: Bar[] = [];
  return shown.map((bar) => {
    while ((running.at(-1)?.to ?? Infinity) <= bar.from) running.pop();
    const alongside = running.at(-1);
    running.push(bar);
    return [
      bar.lane === 'model' ? `The model handles ${bar.label}` : `Your code runs ${bar.label}`,
      alongside && `at the same time as ${alongside.label}`,
      bar.ms >= 1 && `for ${Math.round(bar.ms)} ms`,
      bar.failed && 'and it fails',
      bar.unfinished && 'and it has not ended',
    ]
      .filter(Boolean)
      .join(', ');
  });
}
