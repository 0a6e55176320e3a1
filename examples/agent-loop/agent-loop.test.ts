import { expect, test, vi } from 'vitest';
import { call, offlineApi, reply } from '../shared/offline.ts';
import { calculator } from '../tool-errors/calculator.ts';
import { createToolbox } from '../tool-errors/tool-errors.ts';
import { runAgent, TurnLimitError } from './agent-loop.ts';
import { brokenAgent } from './broken.ts';
import replies from './replies.ts';
import { toolbox } from './toolbox.ts';

const QUESTION = 'What will J-1043 cost, with the job it is waiting for?';

// #region loop
test('goes round until the model answers', async () => {
  const { client, log } = offlineApi(replies);

  const answer = await runAgent(client, toolbox, QUESTION);

  expect(answer).toBe('That is J-1043 and J-1041. They come to £165.');
  expect(log.map(({ request }) => request.messages.length)).toEqual([1, 3, 5, 7]);
});

test('a model that never stops ends in an error', async () => {
  const forever = () => reply(call('calculate', { expression: '1 + 1' }));
  const { client, log } = offlineApi(forever);
  const run = vi.fn(calculator.run);

  const agent = runAgent(
    client,
    createToolbox({ ...calculator, run }),
    'Count.',
    3,
  );

  await expect(agent).rejects.toThrow(TurnLimitError);
  expect(log).toHaveLength(3);
  expect(run).toHaveBeenCalledTimes(2);
});
// #endregion

test('the model recovers from an error result', async () => {
  const { client, log } = offlineApi(replies);

  expect(await runAgent(client, toolbox, 'What is 15% of 165?')).toContain('24.75');
  expect(log[1]?.request.messages.at(-1)?.content).toMatchObject([
    { is_error: true },
  ]);
});

test.for([
  'max_tokens',
  'refusal',
  'pause_turn',
  'model_context_window_exceeded',
  'schema_enforcement_failed',
  'a_reason_added_next_year',
])('%s runs no tool and is no answer', async (stopReason) => {
  const content = ['It is', call('calculate', { expression: '1 + 1' })];
  const { client } = offlineApi([reply(content, { stopReason })]);
  const run = vi.fn(calculator.run);

  const agent = runAgent(client, createToolbox({ ...calculator, run }), 'Add.');

  await expect(agent).rejects.toThrow(stopReason);
  expect(run).not.toHaveBeenCalled();
});

test('Break it: trimming works twice, then orphans a result', async () => {
  const { client, log } = offlineApi(replies);

  await expect(brokenAgent(client, toolbox, QUESTION)).rejects.toThrow(
    'messages.0.content.0: unexpected `tool_use_id`',
  );
  expect(log.map(({ status }) => status)).toEqual([200, 200, 400]);
});
