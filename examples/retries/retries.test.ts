import Anthropic from '@anthropic-ai/sdk';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { withQuestion } from '../history/history.ts';
import {
  apiError,
  call,
  dropConnection,
  offlineApi,
  reply,
} from '../shared/offline.ts';
import { runAgent } from './agent.ts';
import { brokenAgent } from './broken.ts';
import replies from './replies.ts';
import { isWorthRetrying, waitBefore, withRetries } from './retries.ts';
import { skipBackoff } from './skip-backoff.ts';
import { runStreamed } from './streamed.ts';
import { createWorkshop } from './workshop.ts';

const history = withQuestion([], 'Charge £38 for J-1042.');
const charge = call('charge_card', { job_id: 'J-1042', pounds: 38 });
const overloaded = apiError(529, { retryAfterMs: 1 });

const httpError = (status: number, headers: Record<string, string> = {}) =>
  Anthropic.APIError.generate(status, undefined, 'Failed.', new Headers(headers));

// #region once
test('a card is charged once, with a failure on each side of it', async () => {
  const { tools, till } = createWorkshop();
  const { client, log } = offlineApi([
    reply(charge, { failMidStream: 'overloaded' }),
    reply(charge),
    apiError(429, { retryAfterMs: 1 }),
    'Charged.',
  ]);

  const { outcome } = await runAgent(client, { history, tools });

  expect(outcome).toEqual({ status: 'answered', text: 'Charged.' });
  expect(till).toHaveLength(1);
  expect(log[1]?.request).toEqual(log[0]?.request);
  expect(log[3]?.request).toEqual(log[2]?.request);
});
// #endregion

describe('the agent', () => {
  test("sends five requests in an outage, and none of the SDK's", async () => {
    const { client, log } = offlineApi(() => overloaded);

    const { outcome } = await runAgent(client, { history, tools: [] });

    expect(outcome.status).toBe('failed');
    expect(log).toHaveLength(5);
  });

  test('can carry on from the history of a run that failed', async () => {
    const { tools, till } = createWorkshop();
    const { client } = offlineApi([reply(charge), overloaded, 'Charged.']);

    const failed = await runAgent(client, { history, tools, maxRetries: 0 });
    const resumed = await runAgent(client, { history: failed.history, tools });

    expect([failed, resumed].map(({ outcome }) => outcome.status)).toEqual([
      'failed',
      'answered',
    ]);
    expect(till).toHaveLength(1);
  });

  test('calls onRetry between the void text and the new', async () => {
    skipBackoff();
    const { client } = offlineApi([
      reply('Half', { failMidStream: 'disconnect' }),
      'Whole.',
    ]);
    let shown = '';

    const run = await runAgent(client, {
      history,
      tools: [],
      onText: (text) => (shown += text),
      onRetry: () => (shown += '|'),
    });

    expect(shown).toBe('Half|Whole.');
    expect(JSON.stringify(run.history)).not.toContain('Half');
  });

  test('does not count a retry as a turn', async () => {
    const { tools } = createWorkshop();
    const { client } = offlineApi([overloaded, overloaded, reply(charge), 'Done.']);

    const { outcome } = await runAgent(client, { history, tools, maxTurns: 2 });

    expect(outcome.status).toBe('answered');
  });

  test('stops at once at the spend limit', async () => {
    const { client, log } = offlineApi(replies);

    const { outcome } = await runAgent(client, {
      history: withQuestion([], 'Hit the spend limit.'),
      tools: [],
    });

    expect(outcome).toEqual({
      status: 'failed',
      detail: expect.stringContaining('enforced_spend_limit_reached'),
    });
    expect(log).toHaveLength(1);
  });

  test("gives a tool's unexpected error to onError, and does not retry", async () => {
    const error = new Error('The till is offline.');
    const run = vi.fn(() => Promise.reject(error));
    const tools = createWorkshop().tools.map((tool) => ({ ...tool, run }));
    const { client } = offlineApi([reply(charge), 'It failed.']);
    const onError = vi.fn();

    await runAgent(client, { history, tools, onError });

    expect(onError).toHaveBeenCalledWith(error);
    expect(run).toHaveBeenCalledTimes(1);
  });

  test('does not retry a bug in onText', async () => {
    const { client, log } = offlineApi(() => 'Hello.');
    const onText = () => {
      throw new TypeError('My own bug.');
    };

    const { outcome } = await runAgent(client, { history, tools: [], onText });

    expect(outcome.status).toBe('failed');
    expect(log).toHaveLength(1);
  });

  test('can be cancelled in the middle of a wait', async () => {
    const { client, log } = offlineApi(() =>
      apiError(429, { retryAfterMs: 50_000 }),
    );
    const cancel = new AbortController();

    const { outcome } = await runAgent(client, {
      history,
      tools: [],
      signal: cancel.signal,
      onRetry: () => setTimeout(() => cancel.abort()),
    });

    expect(outcome.status).toBe('cancelled');
    expect(log).toHaveLength(1);
  });
});

describe('isWorthRetrying', () => {
  const request = { model: 'any', max_tokens: 1000, messages: [...history] };
  const errorFrom = (client: Anthropic) =>
    client.messages
      .stream(request, { maxRetries: 0 })
      .finalMessage()
      .catch((error) => error);

  /** The error from a response with status 200 and this body. */
  function errorFromStream(body: string) {
    const headers = { 'content-type': 'text/event-stream' };
    const fetch = async () => new Response(body, { headers });
    return errorFrom(offlineApi([]).client.withOptions({ fetch }));
  }

  test.for([408, 409, 429, 500, 502, 504, 529])('retries a %i', (status) => {
    expect(isWorthRetrying(httpError(status))).toBe(true);
  });

  test.for([400, 401, 402, 403, 404, 413])('does not retry a %i', (status) => {
    expect(isWorthRetrying(httpError(status))).toBe(false);
  });

  test('lets x-should-retry overrule the status', () => {
    expect(isWorthRetrying(httpError(500, { 'x-should-retry': 'false' }))).toBe(
      false,
    );
    expect(isWorthRetrying(httpError(400, { 'x-should-retry': 'true' }))).toBe(
      true,
    );
  });

  test.for([
    ['overloaded_error', true],
    ['api_error', true],
    ['invalid_request_error', false],
    ['a_type_added_next_year', false],
  ])('judges %s inside a stream by its type', async ([type, verdict]) => {
    const data = JSON.stringify({ type: 'error', error: { type, message: 'No.' } });

    const error = await errorFromStream(`event: error\ndata: ${data}\n\n`);

    expect(error.status).toBeUndefined();
    expect(isWorthRetrying(error)).toBe(verdict);
  });

  // These two depend on the SDK's wording, so they are the ones to watch in an upgrade.
  test('retries a stream that closes before its first event', async () => {
    expect(isWorthRetrying(await errorFromStream(''))).toBe(true);
  });

  test('retries a stream that closes before its last event', async () => {
    const response = await offlineApi(['Hello.'])
      .client.messages.create({ ...request, stream: true })
      .asResponse();
    const [start = ''] = (await response.text()).split('event: message_stop');

    const error = await errorFromStream(start);

    expect(error).toBeInstanceOf(Error);
    expect(isWorthRetrying(error)).toBe(true);
  });

  test('retries a stream that goes silent', async () => {
    const { client } = offlineApi([reply('Hello.', { msPerBlock: 60_000 })]);

    const error = await errorFrom(client.withOptions({ streamIdleTimeout: 10 }));

    expect(error).toBeInstanceOf(Anthropic.APIConnectionTimeoutError);
    expect(isWorthRetrying(error)).toBe(true);
  });

  test('retries a connection that was never made', async () => {
    const { client } = offlineApi([dropConnection()]);
    expect(isWorthRetrying(await errorFrom(client))).toBe(true);
  });

  test('does not retry a cancellation, or what is not from the SDK', () => {
    const errors = [new Anthropic.APIUserAbortError(), new TypeError('Bug.'), null];
    expect(errors.filter(isWorthRetrying)).toEqual([]);
  });
});

describe('waitBefore', () => {
  const waitFor = (headers: Record<string, string>) =>
    waitBefore(1, httpError(429, headers));

  test('obeys retry-after-ms, and then retry-after', () => {
    expect(waitFor({ 'retry-after-ms': '1500', 'retry-after': '2' })).toBe(1500);
    expect(waitFor({ 'retry-after': '20' })).toBe(20_000);
  });

  test('reads a retry-after that is a date', () => {
    const now = vi.spyOn(Date, 'now');
    onTestFinished(() => now.mockRestore());
    now.mockReturnValue(Date.parse('2027-01-15T09:30:00Z'));

    expect(waitFor({ 'retry-after': 'Fri, 15 Jan 2027 09:30:30 GMT' })).toBe(
      30_000,
    );
  });

  test.for(['', '0', '-5', 'soon', 'Mon, 01 Jan 2001 00:00:00 GMT'])(
    'backs off when retry-after is "%s"',
    (value) => {
      const wait = waitFor({ 'retry-after': value });
      expect(wait).toBeGreaterThanOrEqual(375);
      expect(wait).toBeLessThanOrEqual(500);
    },
  );

  test('doubles up to eight seconds, less up to a quarter', () => {
    const random = vi.spyOn(Math, 'random');
    onTestFinished(() => random.mockRestore());
    const waits = () => [1, 2, 3, 4, 5, 6].map((retry) => waitBefore(retry, null));

    random.mockReturnValue(0);
    expect(waits()).toEqual([500, 1000, 2000, 4000, 8000, 8000]);
    random.mockReturnValue(1);
    expect(waits()).toEqual([375, 750, 1500, 3000, 6000, 6000]);
  });
});

describe('withRetries', () => {
  test('throws the last error, and does not wait after it', async () => {
    const errors = [529, 500, 429].map((status) =>
      httpError(status, { 'retry-after-ms': '1' }),
    );
    const onRetry = vi.fn();

    const result = withRetries(() => Promise.reject(errors.shift()), {
      maxRetries: 2,
      onRetry,
    });

    await expect(result).rejects.toMatchObject({ status: 429 });
    expect(onRetry.mock.calls.map(([{ status }, ms]) => [status, ms])).toEqual([
      [529, 1],
      [500, 1],
    ]);
  });

  test('gives up when told to wait longer than maxWaitMs', async () => {
    const error = httpError(429, { 'retry-after': '61' });
    const request = vi.fn(() => Promise.reject(error));

    await expect(withRetries(request)).rejects.toBe(error);
    expect(request).toHaveBeenCalledTimes(1);
  });
});

describe('the SDK on its own', () => {
  test('retries an HTTP error twice, even when streaming', async () => {
    const { client, log } = offlineApi(() => overloaded);

    await runStreamed(client, { history, tools: [] });

    expect(log).toHaveLength(3);
  });

  test('does not retry an error inside a stream', async () => {
    const { tools, till } = createWorkshop();
    const { client, log } = offlineApi(replies);

    const { outcome } = await runStreamed(client, { history, tools });

    expect(outcome.status).toBe('failed');
    expect(log.map(({ status }) => status)).toEqual([200, 200]);
    expect(till).toHaveLength(1);
  });
});

test('Break it: starting the run again charges twice', async () => {
  const { tools, till } = createWorkshop();

  const { outcome } = await brokenAgent(offlineApi(replies).client, {
    history,
    tools,
  });

  expect(outcome.status).toBe('answered');
  expect(till).toHaveLength(2);
});
