import { note, unfinished } from '../reusable-runner/replies.ts';
import { call, reply, type Scene, topics } from '../shared/offline.ts';
import { jobStatus } from '../tool-calling/replies.ts';

export const script = topics(
  unfinished,
  note,
  {
    example: 'Fail halfway through.',
    match: /^fail halfway/i,
    respond: () =>
      reply('Good news: your bike is', {
        failMidStream: 'overloaded',
        msPerBlock: 300,
      }),
  },
  {
    example: 'Run out of tokens in a call.',
    match: /^run out of tokens/i,
    respond: () =>
      reply(call('get_job', { job_id: 'J-1042', include_notes: true }), {
        cutOff: true,
      }),
  },
  jobStatus,
);

// Answers take a while to write, so that there is something to watch.
export default async (scene: Scene) => {
  const answer = await script(scene);
  return typeof answer === 'string' ? reply(answer, { msPerBlock: 800 }) : answer;
};
