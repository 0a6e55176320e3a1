import { setTimeout as sleep } from 'node:timers/promises';
import { LLMock } from '@copilotkit/aimock';
import {
  assistant,
  CALL,
  QUESTION,
  RESULT,
  TOOL,
  times,
  user,
} from '../../src/api-rules/explanations/samples.ts';
import { checkRequest } from '../../src/api-rules/index.ts';
import { serveOfflineApi } from '../../src/cli/api-server.ts';
import { createOfflineFetch } from '../../src/offline-api/fetch.ts';
import { time } from './measure.ts';

function requestOf(rounds: number, stream = false) {
  const history = times(rounds, (round) => [
    assistant([{ ...CALL, id: `toolu_${round}`, input: { id: `J-${round}` } }]),
    user([
      {
        ...RESULT,
        tool_use_id: `toolu_${round}`,
        content: `Job ${round} is ready for collection.`,
      },
    ]),
  ]);
  return {
    model: 'claude-sonnet-5-6',
    max_tokens: 1024,
    stream,
    tools: [TOOL],
    messages: [QUESTION, ...history.flat()],
  };
}

export async function benchChecking(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const messages of [1000, 10_000, 100_000]) {
    const valid = requestOf(messages / 2);
    const orphaned = JSON.parse(
      JSON.stringify(valid).replaceAll('"tool_use_id":"', '"tool_use_id":"x'),
    );
    rows[`${messages} messages`] = {
      'valid, ms': await time(9, () => checkRequest(valid)),
      'every id wrong, ms': await time(9, () => checkRequest(orphaned)),
    };
  }
  console.log('checkRequest (median of 9)');
  console.table(rows);
}

export async function benchRequests(): Promise<void> {
  const ANSWER = 'Job J-1042 is ready for collection.';
  const aimock = new LLMock({ port: 0, host: '127.0.0.1' }).addFixture({
    match: { predicate: () => true },
    response: { content: ANSWER },
  });
  await aimock.start();
  await using server = await serveOfflineApi(() => ANSWER);
  const contenders = [
    { name: 'in process, ms', send: createOfflineFetch(() => ANSWER), url: 'http://127.0.0.1' },
    { name: 'toolloop api, ms', send: fetch, url: server.url },
    { name: 'aimock, ms', send: fetch, url: aimock.url },
  ];

  const rows: Record<string, Record<string, number>> = {};
  const workloads = {
    '3 messages': requestOf(1),
    '3 messages, streamed': requestOf(1, true),
    '41 messages': requestOf(20),
    '401 messages': requestOf(200),
  };
  for (const [workload, request] of Object.entries(workloads)) {
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(request),
    };
    for (const { name, send, url } of contenders) {
      const once = async () => {
        const response = await send(`${url}/v1/messages`, init);
        const text = await response.text();
        if (!response.ok) throw new Error(`${name}: ${text}`);
      };
      // In-process requests starve the timers, so let any idle connection close before it is reused.
      await sleep(100);
      await time(2000, once);
      rows[workload] = { ...rows[workload], [name]: await time(1000, once) };
    }
  }
  await aimock.stop();
  console.log('One request, response read to its end (median of 1,000, after 2,000 to warm up)');
  console.table(rows);
}
