// Run: node examples/history/symptom.ts (it fails on purpose)
import { createClient } from '../shared/client.ts';
import { answerIn, demo } from '../shared/demo.ts';
import { traceTools } from '../shared/trace.ts';
import { runAgent } from '../stop-reasons/agent.ts';
import { toolbox } from '../stop-reasons/toolbox.ts';
import replies from './replies.ts';

const client = createClient(replies);
traceTools(toolbox.values());

const opening = 'Is J-1042 ready?';
console.log(`You: ${opening}`);
console.log(`Claude: ${answerIn(await runAgent(client, toolbox, opening))}`);

await demo('What did the mechanic say about it?', async (question) => {
  const answer = answerIn(await runAgent(client, toolbox, question));
  if (!/which job/i.test(answer)) return answer;
  throw new Error(`The model has forgotten the job. It said: ${answer}`);
});
