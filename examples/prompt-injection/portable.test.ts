// Needs no model and nothing from the course, so it runs in any project.
import { expect, test } from 'vitest';
import { answerCall, runTool } from '../tool-results/tool.ts';
import { rulesFor } from './policy.ts';
import { withGuard } from './prompt-injection.ts';
import { openWorkshop } from './workshop.ts';

/** Makes the call that a fooled model would make, as Ada, in a tainted run. */
async function attempt(name: string, input: object, approved: boolean) {
  const workshop = openWorkshop();
  const forbid = rulesFor('ada', workshop.ownerOf);
  const execute = withGuard(
    runTool,
    { forbid, approve: () => approved },
    () => true,
  );
  const result = await answerCall(
    { type: 'tool_use', id: 'toolu_1', name, input, caller: { type: 'direct' } },
    { tools: workshop.tools, execute },
  );
  return { ...workshop, result };
}

test("no approval cancels another customer's job", async () => {
  const { result, jobs } = await attempt('cancel_job', { job_id: 'J-1041' }, true);
  expect(result.content).toMatch(/^Not run\. That job is not on/);
  expect(jobs.map(({ status }) => status)).not.toContain('cancelled');
});

test('no page is fetched without approval', async () => {
  const input = { url: 'https://stock.example/' };
  expect((await attempt('fetch_page', input, false)).fetched).toEqual([]);
  expect((await attempt('fetch_page', input, true)).fetched).toEqual([input.url]);
});
