import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { type History, load, save, withQuestion } from '../history/history.ts';
import { skipBackoff } from '../retries/skip-backoff.ts';
import { MODEL } from '../shared/model.ts';
import {
  apiError,
  call,
  offlineApi,
  type Reply,
  reply,
  type Script,
} from '../shared/offline.ts';
import type { Tool } from '../tool-results/tool.ts';
import { runAgent } from './production-agent.ts';
import type { AgentEvent, AgentOptions } from './types.ts';

const READ = call('read', { id: 'J-1041' });
const WRITE = call('write', { id: 'J-1041' });
const SEARCH = {
  type: 'server_tool_use',
  id: 'srvtoolu_1',
  name: 'web_search',
  input: {},
};
const LATER = 'The rest of this reply takes the model a little while to write.';
const PACED = { msPerBlock: 10 };
const OVERLOADED = apiError(529, { retryAfterMs: 1 });

const tick = () => new Promise((resolve) => setTimeout(resolve, 5));
const never = () => new Promise<never>(() => {});

/** An agent with a `read` and a `write`. `order` records tool starts among the events. */
function setUp(script: Script, runs: Record<string, Tool['run']> = {}) {
  const { client, log } = offlineApi(script);
  const events: AgentEvent[] = [];
  const order: string[] = [];
  const signals: AbortSignal[] = [];
  const tool = (name: string, traits: Partial<Tool> = {}): Tool => ({
    name,
    description: name,
    schema: z.object({ id: z.string().optional(), note: z.string().optional() }),
    run(input, context) {
      order.push(`run ${name}`);
      signals.push(context.signal);
      return runs[name]?.(input, context) ?? 'Done.';
    },
    ...traits,
  });
  const run = (options: Partial<AgentOptions> = {}) =>
    runAgent(client, {
      history: withQuestion([], 'Go on.'),
      tools: [
        tool('read', { readOnly: true }),
        tool('fetch', { readOnly: true, reachesOut: true }),
        tool('write'),
      ],
      approve: () => true,
      ...options,
      onEvent(event) {
        events.push(event);
        if (event.type !== 'text') order.push(event.type);
        return options.onEvent?.(event);
      },
    });
  const only = (...wanted: string[]) =>
    order.filter((entry) => wanted.some((start) => entry.startsWith(start)));
  return { client, log, events, order, signals, tool, run, only };
}

function silenceErrors() {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  return logged;
}

// #region invariant
const ENDINGS: [string, Reply][] = [
  ['answered', reply('Done.')],
  ['cut_off', reply(WRITE, { cutOff: true })],
  ['refused', reply(WRITE, { stopReason: 'refusal' })],
  ['empty', reply([])],
  ['malformed', reply('One moment.', { stopReason: 'tool_use' })],
  ['unknown_stop', reply(WRITE, { stopReason: 'added_next_year' })],
  ['turn_limit', reply(WRITE)],
  ['failed', apiError(401)],
];

test.for(ENDINGS)('after %s, the history can go on', async ([status, ending]) => {
  const { run, only } = setUp([reply(WRITE), ending, 'Yes, once.']);

  const first = await run({ maxTurns: 2 });
  const second = await run({
    history: withQuestion(first.history, 'Did it save?'),
  });

  expect(first.outcome.status).toBe(status);
  expect(second.outcome).toEqual({ status: 'answered', text: 'Yes, once.' });
  expect(JSON.stringify(first.history)).toContain('tool_result');
  expect(only('run')).toEqual(['run write']);
});
// #endregion

describe('the history', () => {
  test('a cancelled write is kept as unknown, and the next is not run', async () => {
    const cancel = new AbortController();
    const write = () => {
      cancel.abort();
      return never();
    };
    const both = reply([WRITE, call('write', { id: 'J-1042' })]);
    const { run, only } = setUp([both, 'I will check.'], { write });

    const { outcome, history } = await run({ signal: cancel.signal });

    expect(outcome.status).toBe('cancelled');
    expect(JSON.stringify(history)).toContain('may or may not');
    expect(only('run')).toEqual(['run write']);
    const next = await run({ history: withQuestion(history, 'Well?') });
    expect(next.outcome.status).toBe('answered');
  });

  test('a paused turn that is never finished is left out', async () => {
    const paused = reply(SEARCH, { stopReason: 'pause_turn' });
    const { history } = await setUp([paused, apiError(401)]).run();
    expect(history).toHaveLength(1);
  });

  test("the caller's list is not changed", async () => {
    const history = Object.freeze(withQuestion([], 'Go on.'));
    const run = await setUp([reply(READ), 'Done.']).run({ history });
    expect(run.history).toHaveLength(4);
  });
});

describe('options', () => {
  test('by default it streams and caches, on the default model', async () => {
    const { run, log } = setUp(['Done.']);
    await run();
    expect(log[0]?.request).toMatchObject({
      model: MODEL,
      max_tokens: 16_000,
      stream: true,
      cache_control: { type: 'ephemeral' },
    });
  });

  test('request overrides the defaults, and adds to the tools', async () => {
    const { run, log } = setUp(['Done.']);
    const search = { type: 'web_search_20250305', name: 'web_search' } as const;
    await run({
      cache: false,
      request: { system: 'Be brief.', max_tokens: 900, tools: [search] },
    });
    expect(log[0]?.request).toMatchObject({ system: 'Be brief.', max_tokens: 900 });
    expect(log[0]?.request.tools).toHaveLength(4);
    expect(log[0]?.request.cache_control).toBeUndefined();
  });

  test.for<[string, Partial<AgentOptions>]>([
    ['write may write', { approve: undefined }],
    ['at least 1', { maxTurns: 0 }],
    ['timeout', { toolTimeoutMs: Infinity }],
  ])('a mistake throws before any request: %s', async ([message, options]) => {
    const { run, log } = setUp([]);
    await expect(run(options)).rejects.toThrow(message);
    expect(log).toHaveLength(0);
  });

  test.for<[string, number, Partial<AgentOptions>]>([
    ['turn_limit', 25, { maxRepeats: 99 }],
    ['token_limit', 1, { maxTokens: 1 }],
    ['stuck', 3, {}],
    ['cancelled', 0, { signal: AbortSignal.abort() }],
  ])('an endless run ends as %s', async ([status, requests, options]) => {
    const { run, log } = setUp(() => reply(READ), { read: never });
    const { outcome } = await run({ toolTimeoutMs: 1, ...options });
    expect(outcome.status).toBe(status);
    expect(log).toHaveLength(requests);
  });

  test("maxRetries replaces the client's retries, and does not multiply them", async () => {
    const { run, log } = setUp(() => OVERLOADED);
    const { outcome } = await run({ maxRetries: 1 });
    expect(outcome).toMatchObject({ status: 'failed', error: { status: 529 } });
    expect(log).toHaveLength(2);
  });

  test('the tally adds up every reply', async () => {
    const { run, log } = setUp([reply(READ), 'Done.']);
    const { tally } = await run();
    const [first = 0, second = 0] = log.map(
      (each) => each.reply?.usage.output_tokens,
    );
    expect(tally.output).toBe(first + second);
  });
});

describe('approval', () => {
  test('it is asked about a write, and not about a read', async () => {
    const approve = vi.fn((_call: unknown) => true);
    await setUp([reply([READ, WRITE]), 'Done.']).run({ approve });
    expect(approve.mock.calls.map(([asked]) => asked)).toMatchObject([
      { tool: { name: 'write' }, input: { id: 'J-1041' }, tainted: false },
    ]);
  });

  test.for<[string, Partial<AgentOptions>]>([
    ['declined', { approve: () => false }],
    ['not answered', { approve: () => Promise.reject(new Error('Offline.')) }],
    ['forbidden', { forbid: () => 'It is not your job.' }],
  ])('a write that is %s does not run', async ([, options]) => {
    const { run, only, events } = setUp([reply(WRITE), 'I could not.']);
    await run(options);
    expect(only('run')).toEqual([]);
    expect(events.find(({ type }) => type === 'result')).toMatchObject({
      result: { is_error: true },
    });
  });

  test("the wait for it does not count against the tool's timeout", async () => {
    const { run, only } = setUp([reply(WRITE), 'Done.']);
    const approve = () => tick().then(() => true);
    const { history } = await run({ approve, toolTimeoutMs: 1 });
    expect(only('run')).toEqual(['run write']);
    expect(JSON.stringify(history)).not.toContain('is_error');
  });

  test('a yes that comes after a cancel runs nothing', async () => {
    const cancel = new AbortController();
    const { run, only } = setUp([reply(WRITE)]);
    const approve = () => {
      cancel.abort();
      return tick().then(() => true);
    };
    const { outcome } = await run({ approve, signal: cancel.signal });
    await tick();
    expect(outcome.status).toBe('cancelled');
    expect(only('run')).toEqual([]);
  });

  test('a tool that reaches out needs it once the run is tainted', async () => {
    const script = [reply(call('fetch')), reply(call('fetch')), 'Done.'];
    const { run, only, tool } = setUp(script);
    const tools = [tool('fetch', { readOnly: true, reachesOut: true })];
    await run({ tools, approve: undefined });
    expect(only('run')).toEqual(['run fetch']);
  });

  test('a write whose outcome is unknown is not offered again', async () => {
    const approve = vi.fn(() => true);
    const write = () => Promise.reject(new Error('The socket closed.'));
    const { run, only } = setUp([reply(WRITE), reply(WRITE), 'Unsure.'], { write });
    await run({ approve });
    expect(approve).toHaveBeenCalledTimes(1);
    expect(only('run')).toEqual(['run write']);
  });
});

describe('events', () => {
  test('they come in order, and the text adds up to the answer', async () => {
    const { run, order, events } = setUp([OVERLOADED, reply(WRITE), LATER]);
    await run();
    expect(order.join(', ')).toBe(
      'retry, reply, checkpoint, call, run write, result, checkpoint, reply',
    );
    const pieces = events.map((event) => (event.type === 'text' ? event.text : ''));
    expect(pieces.join('')).toBe(LATER);
  });

  test('an unexpected error goes to the listener, and not to the model', async () => {
    const error = new Error('password=hunter2');
    const read = () => Promise.reject(error);
    const { run, events } = setUp([reply(READ), 'Sorry.'], { read });
    const { history } = await run();
    expect(events.filter(({ type }) => type === 'tool_error')).toMatchObject([
      { error },
    ]);
    expect(JSON.stringify(history)).not.toContain('hunter2');
  });

  test('with no listener, that error is logged', async () => {
    const logged = silenceErrors();
    const error = new Error('It broke.');
    const read = () => Promise.reject(error);
    const { client, tool } = setUp([reply(READ), 'Sorry.'], { read });
    const tools = [tool('read', { readOnly: true })];
    await runAgent(client, { history: withQuestion([], 'Go on.'), tools });
    expect(logged).toHaveBeenCalledWith(error);
  });

  test.for<[string, () => unknown]>([
    ['throws', () => JSON.parse('')],
    ['rejects', () => Promise.reject(new Error('The socket closed.'))],
    ['hangs', never],
  ])('a listener that %s does not stop the run', async ([, fail]) => {
    silenceErrors();
    const { outcome } = await setUp([reply(WRITE), 'Done.']).run({
      onEvent: ({ type }) => type === 'checkpoint' || fail(),
    });
    expect(outcome.status).toBe('answered');
  });
});

describe('checkpoints', () => {
  test('each can be resumed, and neither runs the write again', async () => {
    const { run, events, only } = setUp([
      reply(WRITE),
      'Done.',
      'Unsure.',
      'Done.',
    ]);
    await run();
    const saved = events.flatMap((event) =>
      event.type === 'checkpoint' ? save(event.history) : [],
    );

    expect(saved.map((text) => text.includes('may or may not'))).toEqual([
      true,
      false,
    ]);
    for (const text of saved) {
      expect((await run({ history: load(text) })).outcome.status).toBe('answered');
    }
    expect(only('run')).toEqual(['run write']);
  });

  test('the write waits for one save, and the next request for the other', async () => {
    const { run, order, only } = setUp([reply(WRITE), 'Done.']);
    await run({
      onEvent: ({ type }) =>
        type === 'checkpoint' && tick().then(() => order.push('saved')),
    });
    expect(only('saved', 'run', 'reply').join(', ')).toBe(
      'reply, saved, run write, saved, reply',
    );
  });

  test.for([
    { failing: 1, writes: 0, messages: 1 },
    { failing: 2, writes: 1, messages: 3 },
  ])(
    'if save $failing fails, so does the run',
    async ({ failing, writes, messages }) => {
      const error = new Error('The disk is full.');
      const saves: History[] = [];
      const { run, only, log } = setUp([reply(WRITE), 'Done.']);

      const { outcome, history } = await run({
        async onEvent(event) {
          if (event.type !== 'checkpoint') return;
          if (saves.push(event.history) === failing) throw error;
        },
      });

      expect(outcome).toMatchObject({ status: 'failed', error });
      expect(only('run')).toHaveLength(writes);
      expect(history).toHaveLength(messages);
      expect(log).toHaveLength(1);
    },
  );
});

describe('the head start', () => {
  /** Tool starts, among the ends of replies, for a first reply of these blocks. */
  async function startsIn(...[blocks, options]: Parameters<typeof reply>) {
    const { run, only } = setUp([reply(blocks, { ...PACED, ...options }), 'Done.']);
    await run();
    await tick();
    return only('run', 'reply').join(', ');
  }

  test('leading reads start before the reply ends, and run once', async () => {
    expect(await startsIn(['Looking.', READ, READ, LATER])).toBe(
      'run read, run read, reply, reply',
    );
  });

  test('a write waits for the reply, and so does a read after it', async () => {
    expect(await startsIn([WRITE, READ, LATER])).toBe(
      'reply, run write, run read, reply',
    );
  });

  test('a tool that reaches out waits', async () => {
    expect(await startsIn([call('fetch', { id: 'a' }), LATER])).toBe(
      'reply, run fetch, reply',
    );
  });

  test('a call with no input waits, since it looks like one cut off', async () => {
    expect(await startsIn([call('read'), LATER])).toBe('reply, run read, reply');
  });

  test('a cut-off call never starts, though its fragment fits the schema', async () => {
    const long = call('read', { id: 'J-1041', note: LATER });
    expect(await startsIn(long, { cutOff: true })).toBe('reply');
  });

  test.for(['web_search_tool_result', 'text_editor_code_execution_tool_result'])(
    'after a %s, the guard is told of the taint',
    async (type) => {
      const forbid = vi.fn((_call: unknown) => undefined);
      const found = { type, tool_use_id: SEARCH.id, content: [] };
      await setUp([
        reply(SEARCH, { stopReason: 'pause_turn' }),
        reply([found, READ, LATER], PACED),
        'Done.',
      ]).run({ forbid });
      expect(forbid.mock.calls).toMatchObject([[{ tainted: true }]]);
    },
  );

  test('an early read still has to pass forbid', async () => {
    const { run, only } = setUp([reply([READ, LATER], PACED), 'I may not.']);
    await run({ forbid: () => 'It is not your job.' });
    expect(only('run')).toEqual([]);
  });

  test('a read that was used is not aborted afterwards', async () => {
    const { run, signals } = setUp([reply([READ, LATER], PACED), 'Done.']);
    await run();
    expect(signals.map(({ aborted }) => aborted)).toEqual([false]);
  });

  test('a read from a refused reply is aborted, and never reported', async () => {
    const refused = reply([READ, LATER], { ...PACED, stopReason: 'refusal' });
    const { run, order, signals } = setUp([refused], { read: never });
    await run();
    await tick();
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
    expect(order).toEqual(['run read', 'reply']);
  });

  test.for(['overloaded', 'disconnect'] as const)(
    'nothing is kept across a retry (%s), even under the same id',
    async (failMidStream) => {
      skipBackoff();
      const same = { ...READ, id: 'toolu_same' };
      const values = ['Stale.', 'Fresh.'];
      const { run, only, signals } = setUp(
        [reply([same, LATER], { ...PACED, failMidStream }), reply(same), 'Done.'],
        { read: () => values.shift() },
      );

      const { history } = await run();

      expect(history[2]?.content).toMatchObject([{ content: 'Fresh.' }]);
      expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
      expect(only('retry', 'call', 'result')).toEqual(['retry', 'call', 'result']);
    },
  );
});
