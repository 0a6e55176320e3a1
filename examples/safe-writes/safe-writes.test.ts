import type Anthropic from '@anthropic-ai/sdk';
import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { withQuestion } from '../history/history.ts';
import { runAgent as runLesson14 } from '../retries/agent.ts';
import { skipBackoff } from '../retries/skip-backoff.ts';
import { MODEL } from '../shared/model.ts';
import { call, offlineApi, reply } from '../shared/offline.ts';
import { unlessAborted, withTimeout } from '../timeouts/timeouts.ts';
import {
  type Call,
  type Execute,
  runTool,
  type Tool,
  ToolError,
} from '../tool-results/tool.ts';
import { runAgent } from './agent.ts';
import { brokenAgent } from './broken.ts';
import replies from './replies.ts';
import {
  type Approve,
  inSafeOrder,
  isHarmless,
  withApproval,
  withLedger,
} from './safe-writes.ts';
import { createWorkshop } from './workshop.ts';

const history = withQuestion([], 'Charge £38 for J-1042.');
const payment = { job_id: 'J-1042', pounds: 38 };
const charge = call('charge_card', payment);
const yes = () => true;
const signal = new AbortController().signal;
const tick = (ms = 0) => new Promise((wake) => setTimeout(wake, ms));

const toolOf = (name: string, fields: Partial<Tool> = {}): Tool => ({
  name,
  description: name,
  schema: z.object({}),
  run: () => 'Done.',
  ...fields,
});
const read = toolOf('read', { readOnly: true });
const write = toolOf('write');
const browse = toolOf('browse', { readOnly: true, reachesOut: true });
const callTo = (tool: Tool, input = {}, id = 'toolu_1'): Call => ({
  id,
  tool,
  input,
});

// #region once
test('a charge that timed out is not made again, though the model insists', async () => {
  const { tools, till } = createWorkshop({ hangsOn: 'J-1042' });
  const { client } = offlineApi([
    reply(charge),
    reply(charge),
    ({ results }) => results.map(({ text }) => text).join('\n'),
  ]);
  const approve = vi.fn(() => true);

  const run = await runAgent(client, {
    history,
    tools,
    approve,
    toolTimeoutMs: 10,
  });

  expect(till).toHaveLength(1);
  expect(approve).toHaveBeenCalledTimes(1);
  expect(run.outcome).toEqual({
    status: 'answered',
    text: expect.stringMatching(/^The outcome is unknown.*\nNot run again/),
  });
});
// #endregion

describe('inSafeOrder', () => {
  /** When each call starts (+) and ends (-). Earlier calls take longer. */
  async function orderOf(...names: string[]) {
    const events: string[] = [];
    const calls = names.map(
      (name, at): Anthropic.ToolUseBlock => ({
        type: 'tool_use',
        id: String(at),
        name,
        input: {},
        caller: { type: 'direct' },
      }),
    );
    const results = await inSafeOrder(
      calls,
      [read, write, browse],
      async ({ id }) => {
        events.push(`+${id}`);
        for (let left = names.length - Number(id); left > 0; left--) await tick();
        events.push(`-${id}`);
        return id;
      },
    );
    expect(results).toEqual(calls.map(({ id }) => id));
    return events.join(' ');
  }

  test('overlaps reads, and returns their results in the order asked', async () => {
    expect(await orderOf('read', 'read', 'read')).toBe('+0 +1 +2 -2 -1 -0');
  });

  test('runs writes one after another', async () => {
    expect(await orderOf('write', 'write')).toBe('+0 -0 +1 -1');
  });

  test('lets no read cross a write, in either direction', async () => {
    expect(await orderOf('read', 'read', 'write', 'read', 'read')).toBe(
      '+0 +1 -1 -0 +2 -2 +3 +4 -4 -3',
    );
  });

  test.for(['browse', 'invented'])('runs %s alone', async (name) => {
    expect(isHarmless({ name }, [read, write, browse])).toBe(false);
    expect(await orderOf('read', name, 'read')).toBe('+0 -0 +1 -1 +2 -2');
  });
});

describe('withApproval', () => {
  test('asks about a write, with its input, and not about a read', async () => {
    const approve = vi.fn<Approve>(yes);
    const execute = withApproval(runTool, approve);

    expect(await execute(callTo(read), signal)).toBe('Done.');
    expect(await execute(callTo(write, payment), signal)).toBe('Done.');
    expect(approve.mock.calls).toEqual([[callTo(write, payment), signal]]);
  });

  test.for([false, 'no', 'yes', 1, undefined])(
    'takes %s for a no',
    async (answer) => {
      const run = vi.fn(runTool);
      const execute = withApproval(run, async () => answer as boolean);

      await expect(execute(callTo(write), signal)).rejects.toThrow('declined');
      expect(run).not.toHaveBeenCalled();
    },
  );

  test('runs nothing when the question cannot be asked', async () => {
    const cause = new Error('The chat service is down.');
    const run = vi.fn(runTool);
    const execute = withApproval(run, () => Promise.reject(cause));

    const error = await execute(callTo(write), signal).catch((thrown) => thrown);

    expect(error).toBeInstanceOf(ToolError);
    expect(error).toHaveProperty('cause', cause);
    expect(run).not.toHaveBeenCalled();
  });

  test('ignores a yes that comes after the user has cancelled', async () => {
    const cancel = new AbortController();
    const run = vi.fn(runTool);
    const execute = withApproval(run, () => tick().then(yes));

    const result = execute(callTo(write), cancel.signal);
    cancel.abort();

    await expect(result).rejects.toThrow('no approval came');
    await tick(5);
    expect(run).not.toHaveBeenCalled();
  });

  test('can be told which calls need it', async () => {
    const isLarge = ({ input }: Call) => Number(input.pounds) > 100;
    const execute = withApproval(runTool, () => false, isLarge);

    expect(await execute(callTo(write, { pounds: 38 }), signal)).toBe('Done.');
    await expect(execute(callTo(write, { pounds: 120 }), signal)).rejects.toThrow(
      'declined',
    );
  });
});

describe('withLedger', () => {
  function failingOnce(error: Error) {
    const run = vi.fn<Execute>(runTool).mockRejectedValueOnce(error);
    return { run, execute: withLedger(run) };
  }

  test('takes an unexpected error for an unknown outcome', async () => {
    const cause = new Error('socket hang up');
    const { run, execute } = failingOnce(cause);

    const error = await execute(callTo(write), signal).catch((thrown) => thrown);

    expect(String(error)).toContain('unknown');
    expect(error).toHaveProperty('cause', cause);
    await expect(execute(callTo(write, {}, 'toolu_2'), signal)).rejects.toThrow(
      'Not run again',
    );
    expect(run).toHaveBeenCalledTimes(1);
  });

  test('lets a write be repeated after a ToolError, and after a success', async () => {
    const { execute } = failingOnce(new ToolError('The card has expired.'));

    await expect(execute(callTo(write), signal)).rejects.toThrow('expired');
    expect(await execute(callTo(write), signal)).toBe('Done.');
    expect(await execute(callTo(write), signal)).toBe('Done.');
  });

  test('lets a read be repeated after any error', async () => {
    const { execute } = failingOnce(new Error('socket hang up'));

    await expect(execute(callTo(read), signal)).rejects.toThrow('socket hang up');
    expect(await execute(callTo(read), signal)).toBe('Done.');
  });

  test('does not recognise a repeat whose input has changed', async () => {
    const { execute } = failingOnce(new Error('socket hang up'));

    await expect(execute(callTo(write, { pence: 3800n }), signal)).rejects.toThrow(
      'unknown',
    );
    expect(await execute(callTo(write, { pence: 3799n }), signal)).toBe('Done.');
  });

  test('refuses other writes, but not reads, until an abandoned one ends', async () => {
    let finish = () => {};
    const work = new Promise<void>((resolve) => {
      finish = resolve;
    });
    const slow = toolOf('slow', { run: () => work });
    const execute = withLedger(withTimeout(runTool, 10));

    await expect(execute(callTo(slow), signal)).rejects.toThrow('unknown');
    await expect(execute(callTo(write), signal)).rejects.toThrow(
      'still be running',
    );
    expect(await execute(callTo(read), signal)).toBe('Done.');

    finish();
    await tick();
    expect(await execute(callTo(write), signal)).toBe('Done.');
    await expect(execute(callTo(slow), signal)).rejects.toThrow('Not run again');
  });

  test('still refuses them if the abandoned one only heeded its signal', async () => {
    const heeds = toolOf('heeds', {
      run: (_input, { signal }) => unlessAborted(new Promise(() => {}), signal),
    });
    const execute = withLedger(withTimeout(runTool, 10));

    await expect(execute(callTo(heeds), signal)).rejects.toThrow('unknown');
    await tick();
    await expect(execute(callTo(write), signal)).rejects.toThrow(
      'still be running',
    );
  });
});

describe('the agent', () => {
  test("does not count a person's time against the tool", async () => {
    const { tools, till } = createWorkshop();
    const approve = () => tick(30).then(yes);

    await runAgent(offlineApi(replies).client, {
      history,
      tools,
      approve,
      toolTimeoutMs: 10,
    });

    expect(till).toEqual([payment]);
  });

  test('asks nobody about input that breaks the schema', async () => {
    const { tools } = createWorkshop();
    const bad = call('charge_card', { ...payment, pounds: -38 });
    const approve = vi.fn(yes);

    await runAgent(offlineApi([reply(bad), 'Sorry.']).client, {
      history,
      tools,
      approve,
    });

    expect(approve).not.toHaveBeenCalled();
  });

  test("goes on to a reply's next write when one is declined", async () => {
    const { tools, till } = createWorkshop();
    const large = call('charge_card', { job_id: 'J-1041', pounds: 120 });
    const { client } = offlineApi([reply([large, charge]), 'One of two.']);

    await runAgent(client, {
      history,
      tools,
      approve: ({ input }) => input.pounds === 38,
    });

    expect(till).toEqual([payment]);
  });

  test('records an unknown outcome when the user cancels during a write', async () => {
    const { tools, till } = createWorkshop({ hangsOn: 'J-1042' });
    const cancel = new AbortController();

    const run = await runAgent(offlineApi(replies).client, {
      history,
      tools,
      signal: cancel.signal,
      approve() {
        setTimeout(() => cancel.abort());
        return true;
      },
    });

    expect(run.outcome.status).toBe('cancelled');
    expect(JSON.stringify(run.history.at(-1))).toContain('The outcome is unknown');
    expect(till).toHaveLength(1);
  });

  test('starts each run with an empty ledger', async () => {
    const { tools, till } = createWorkshop({ hangsOn: 'J-1042' });
    const { client } = offlineApi([
      reply(charge),
      'Unsure.',
      reply(charge),
      'Done.',
    ]);
    const options = { tools, approve: yes, toolTimeoutMs: 10 };

    const first = await runAgent(client, { ...options, history });
    await runAgent(client, {
      ...options,
      history: withQuestion(first.history, 'Try again.'),
    });

    expect(till).toHaveLength(2);
  });
});

test('the call id, as a key, stops the same call but not a new one', async () => {
  const { tools, till } = createWorkshop();
  const tool = tools.find(({ name }) => name === 'charge_card') ?? write;

  await runTool(callTo(tool, payment, 'toolu_1'), signal);
  await runTool(callTo(tool, payment, 'toolu_1'), signal);
  expect(till).toHaveLength(1);
  await runTool(callTo(tool, payment, 'toolu_2'), signal);
  expect(till).toHaveLength(2);
});

test.for([
  { defers: false, runs: 1 },
  { defers: true, runs: 0 },
])("the SDK's eager runner, on a refused reply: %o", async ({ defers, runs }) => {
  const run = vi.fn(() => 'Done.');
  const { client } = offlineApi([
    reply([call('write'), 'On second thoughts'], {
      stopReason: 'refusal',
      msPerBlock: 10,
    }),
  ]);
  const runner = client.beta.messages.toolRunner({
    model: MODEL,
    max_tokens: 16_000,
    messages: [{ role: 'user', content: 'Write.' }],
    tools: [
      betaZodTool({
        name: 'write',
        description: '',
        inputSchema: z.object({}),
        run,
      }),
    ],
    stream: true,
    runToolsEagerly: true,
  });

  for await (const stream of runner) {
    stream.on('contentBlock', (block) => {
      if (defers && block.type === 'tool_use') runner.deferToolCall(block);
    });
    await stream.finalMessage();
  }

  expect(run).toHaveBeenCalledTimes(runs);
});

test("the failure: lesson 14's agent lets the model charge twice", async () => {
  const { tools, till } = createWorkshop({ hangsOn: 'J-1042' });

  await runLesson14(offlineApi(replies).client, {
    history,
    tools,
    toolTimeoutMs: 10,
  });

  expect(till).toHaveLength(2);
});

test('Break it: a write that starts early runs again after a retry', async () => {
  skipBackoff();
  const chargesBy = async (agent: typeof runAgent) => {
    const { tools, till } = createWorkshop();
    await agent(offlineApi(replies).client, {
      history: withQuestion([], 'Charge £45 for J-1043 during an outage.'),
      tools,
      approve: yes,
    });
    return till.length;
  };

  expect(await Promise.all([brokenAgent, runAgent].map(chargesBy))).toEqual([2, 1]);
});
