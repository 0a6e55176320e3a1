import { expect, test } from 'vitest';
import { offlineApi, reply } from '../../../shared/offline.ts';
import { skipBackoff } from '../../skip-backoff.ts';
import { draftMessage } from './starter.ts';

const MESSAGE =
  'Your bike is ready. We are open until six, and on Saturday morning.';
const QUESTION = 'Tell the customer that J-1042 is ready.';

test('the draft appears piece by piece', async () => {
  const screens: string[] = [];

  await draftMessage(offlineApi([MESSAGE]).client, QUESTION, (draft) => {
    if (draft) screens.push(draft);
  });

  expect(screens.length, 'updates to the screen').toBeGreaterThan(1);
  expect(screens.at(-1), 'the screen at the end').toBe(MESSAGE);
});

test('on a bad day, the customer and the screen get one clean message', async () => {
  skipBackoff();
  let screen = '';
  let screenMeanwhile = '';
  const { client } = offlineApi([
    reply('Good news: your bi', { failMidStream: 'overloaded' }),
    () => {
      screenMeanwhile = screen;
      return MESSAGE;
    },
  ]);

  const text = await draftMessage(client, QUESTION, (draft) => {
    screen = draft;
  });

  expect(text, 'the returned text').toBe(MESSAGE);
  expect(screen, 'the screen at the end').toBe(MESSAGE);
  expect(
    screenMeanwhile,
    'the screen before the whole message began',
  ).not.toContain('Good news');
});
