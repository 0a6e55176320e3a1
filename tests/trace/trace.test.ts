import Anthropic from '@anthropic-ai/sdk';
import { expect, test } from 'vitest';
import { runExample } from '../../src/course/run-example.ts';
import { apiError, call, dropConnection, offlineApi, reply } from '../../src/offline-api/index.ts';
import { frameAt } from '../../src/trace/frames.ts';
import { toSteps } from '../../src/trace/steps.ts';
import { createTap } from '../../src/trace/tap.ts';
import { describeTimeline, toTimeline } from '../../src/trace/timeline.ts';

const REQUEST = {
  model: 'claude-sonnet-5-6',
  max_tokens: 1000,
  tools: [{ name: 'look', input_schema: { type: 'object' } }],
  messages: [{ role: 'user', content: 'Hi.' }],
};

function tapped(script) {
  const events = [];
  const api = offlineApi(script);
  const fetch = createTap((happening) => events.push({ ...happening, at: 0 }))(api.fetch);
  const options = { apiKey: 'dummy-secret', baseURL: 'http://127.0.0.1', fetch, maxRetries: 0 };
  return { client: new Anthropic(options), events, log: api.log };
}

test('a stream is traced as it arrives, and ends as the message that was sent', async () => {
  const words = 'A sentence that is long enough to come in several pieces.';
  const { client, events, log } = tapped([reply([words, call('look', { a: 1 })])]);
  await client.messages.stream(REQUEST).finalMessage();

  const [early] = toSteps(events.slice(0, 2));
  expect([early.ending, early.reply[0].text]).toEqual(['arriving', words.slice(0, 24)]);
  expect(events.at(-1).outcome.reply.content).toMatchObject(log[0].reply.content);
  expect(toSteps(events)[0].tokens.output).toBe(log[0].reply.usage.output_tokens);
  expect(JSON.stringify(events)).not.toContain('dummy-secret');
});

test.for([
  [reply('Half', { failMidStream: 'overloaded' }), 'overloaded_error'],
  [reply('Half', { failMidStream: 'disconnect' }), 'the connection ended'],
  [dropConnection(), 'the connection ended'],
  [apiError(429), '429 rate_limit_error'],
])('a failure still reaches the code, and is traced: %#', async ([failure, ending]) => {
  const { client, events } = tapped([failure]);
  await expect(client.messages.stream(REQUEST).finalMessage()).rejects.toThrow();
  expect(toSteps(events)).toMatchObject([{ failed: true, ending }]);
});

test('a whole call is shown even if its reply then fails', async () => {
  const { client, events } = tapped([
    reply([call('look', { a: 1 }), 'And'], { failMidStream: 'overloaded' }),
  ]);
  await expect(client.messages.stream(REQUEST).finalMessage()).rejects.toThrow();
  expect(toSteps(events)[0].reply).toMatchObject([
    { tool: 'look', text: '{"a":1}' },
    { text: 'And' },
  ]);
});

const toolBars = (demo) =>
  toTimeline(runExample(`examples/${demo}.ts`).trace).bars.filter(({ lane }) => lane === 'tool');

test('parallel calls stack, and sequential ones follow each other', () => {
  const [together, inTurn] = ['main', 'sequential'].map((name) =>
    toolBars(`chains-and-parallel/${name}`),
  );
  expect(together.map(({ row, from, ms }) => [row, from, ms])).toEqual(
    [400, 200, 300].map((ms, row) => [row, together[0].from, ms]),
  );
  expect(inTurn.map(({ row, ms }) => [row, ms])).toEqual([400, 200, 300].map((ms) => [0, ms]));
  expect(inTurn[1].from).toBeGreaterThan(inTurn[0].to);
  expect(describeTimeline({ bars: together })[1]).toContain('at the same time as get_weather Oslo');
  expect(describeTimeline({ bars: inTurn }).join()).not.toContain('same time');
});

test('a tool that nothing timed is drawn as a guess, and one that never ran is not drawn', () => {
  expect(toolBars('tool-calling/main')).toMatchObject([{ label: 'get_job', inferred: true }]);
  expect(toolBars('tool-choice/main')).toEqual([]);
});

test('a refused call is drawn as a failure', () => {
  const { trace } = runExample('examples/reusable-runner/main.ts', 'Add a note to J-1041: no.');
  expect(toTimeline(trace).bars.filter(({ failed }) => failed)).toMatchObject([{ lane: 'tool' }]);
});

test('the wait for a tool that never ends is drawn before the next request', () => {
  const { bars } = toTimeline(runExample('examples/timeouts/main.ts').trace);
  const [, tool, next] = bars.filter(({ lane }) => lane !== 'code');
  expect([tool.unfinished, next.label]).toEqual([true, 'request 2']);
  expect(next.from - tool.from).toBeGreaterThan(next.to - next.from);
});

test('stepping marks what each request adds', () => {
  const steps = toSteps(runExample('examples/agent-loop/main.ts').trace);
  expect([0, 2, 4, 6].map((at) => frameAt(steps, at).firstNew)).toEqual([0, 1, 3, 5]);
});
