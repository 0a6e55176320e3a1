import { expect, test } from 'vitest';
import { toolbox } from '../../../agent-loop/toolbox.ts';
import { call, offlineApi, reply } from '../../../shared/offline.ts';
import { runAgent } from '../../agent.ts';
import { type History, withQuestion } from '../../history.ts';
import { takeBack } from './starter.ts';

/** Plays a run on `history`, with some rounds of tools before its answer. */
async function answered(history: History, rounds: number) {
  const lookUp = reply(call('get_job', { job_id: 'J-1042' }));
  const { client } = offlineApi([...Array(rounds).fill(lookUp), 'It is ready.']);
  return (await runAgent(client, toolbox, history)).history;
}

const firstRun = await answered(withQuestion([], 'Is J-1042 ready?'), 1);
const opening = () => structuredClone(firstRun);

test.for([0, 1, 3])(
  'a question with %i rounds of tools is taken back',
  async (rounds) => {
    const before = opening();
    const after = await answered(withQuestion(before, 'And J-1402?'), rounds);
    expect(takeBack(after), 'the history before "And J-1402?"').toEqual(before);
  },
);

test('a question made of blocks is taken back', async () => {
  const before = opening();
  const content = [{ type: 'text' as const, text: 'And this one?' }];
  const after = await answered([...before, { role: 'user', content }], 1);
  expect(takeBack(after), 'the history before "And this one?"').toEqual(before);
});

test('taking back the only question leaves nothing', () => {
  expect(takeBack(opening()), 'the history').toEqual([]);
});

test('with no question, nothing is taken', () => {
  const greeting: History = [{ role: 'assistant', content: 'How can I help?' }];
  expect(takeBack([...greeting]), 'a history of one greeting').toEqual(greeting);
});

test('the history that it was given is unchanged', () => {
  const history = opening();
  const copy = structuredClone(history);
  takeBack(history);
  expect(history, "the caller's history afterwards").toEqual(copy);
});
