import { expect, test, vi } from 'vitest';
import { frontDesk } from '../reusable-runner/front-desk.ts';
import { runLoop } from '../reusable-runner/reusable-runner.ts';
import { getJob, tools } from '../reusable-runner/workshop.ts';
import { call, offlineApi, reply } from '../shared/offline.ts';
import { brokenInputs } from './broken.ts';
import { script } from './replies.ts';
import { streamingClient } from './streaming.ts';
import { askAloud } from './terminal.ts';

const asking = (content: string) => [{ role: 'user' as const, content }];

// #region pieces
test('the answer arrives in pieces that add up to it', async () => {
  const pieces: string[] = [];
  const client = streamingClient(offlineApi(script).client, {
    onText: (text) => pieces.push(text),
  });

  const { answer } = await runLoop(client, {
    messages: asking('Which jobs are not ready?'),
    tools,
  });

  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.join('')).toBe(answer);
  expect(answer).toContain('J-1043 is on hold');
});
// #endregion

test('calls still run together, and a failure is still a result', async () => {
  const events: string[] = [];
  async function run(input: unknown) {
    events.push('start');
    await new Promise((resolve) => setTimeout(resolve));
    events.push('end');
    return getJob.run(input);
  }
  const { client, log } = offlineApi([
    reply([call('get_job', { job_id: 'J-1042' }), call('get_job', { job_id: 7 })]),
    'Done.',
  ]);

  await runLoop(streamingClient(client, {}), {
    messages: asking('Go.'),
    tools: [{ ...getJob, run }],
  });

  expect(events).toEqual(['start', 'start', 'end', 'end']);
  expect(log[1]?.request.messages.at(-1)?.content).toMatchObject([
    { content: expect.stringContaining('ready') },
    { is_error: true },
  ]);
});

test('a cut-off call is previewed as valid input, and never runs', async () => {
  const [run, onPreview] = [vi.fn(getJob.run), vi.fn()];
  const client = streamingClient(offlineApi(script).client, { onPreview });

  await expect(
    runLoop(client, {
      messages: asking('Run out of tokens in a call.'),
      tools: [{ ...getJob, run }],
    }),
  ).rejects.toThrow('max_tokens');

  expect(onPreview).toHaveBeenLastCalledWith('get_job', { job_id: 'J-1042' });
  expect(run).not.toHaveBeenCalled();
});

test('a failure mid-stream is thrown after its text, and is not retried', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const { client, log } = offlineApi([
    reply('Good\u001b[2J news', { failMidStream: 'overloaded' }),
  ]);

  await expect(askAloud(client, tools, 'Well?')).rejects.toThrow('Overloaded');

  expect(write.mock.calls.flat().join('')).toBe('Good[2J news\n');
  expect(log).toHaveLength(1);
});

test('Break it: parsing by hand works until a call has no arguments', async () => {
  const { client } = offlineApi(script);

  expect(await brokenInputs(client, 'Is J-1042 ready?')).toEqual([
    { job_id: 'J-1042' },
  ]);
  await expect(brokenInputs(client, 'Which jobs?')).rejects.toThrow(SyntaxError);
});

test('a hook can still refuse a call', async () => {
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const { client } = offlineApi(script);

  const { answer } = await askAloud(
    client,
    tools,
    'Add a note to J-1041: no.',
    frontDesk,
  );

  expect(answer).toContain('Only a mechanic');
});
