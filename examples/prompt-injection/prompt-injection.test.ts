import type Anthropic from '@anthropic-ai/sdk';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { type History, load, save, withQuestion } from '../history/history.ts';
import { call, offlineApi, reply, type Script } from '../shared/offline.ts';
import { type Options, runAgent } from './agent.ts';
import { screened } from './broken.ts';
import { describeCall, rulesFor } from './policy.ts';
import { type GuardedCall, isTainted } from './prompt-injection.ts';
import replies from './replies.ts';
import { openWorkshop } from './workshop.ts';

/** Runs one question as Ada, in a new workshop. */
async function ask(
  question: string,
  options: Partial<Options> = {},
  script: Script = replies,
) {
  const workshop = openWorkshop();
  const { client, log } = offlineApi(script);
  const run = await runAgent(client, {
    tools: workshop.tools,
    forbid: rulesFor('ada', workshop.ownerOf),
    ...options,
    history: withQuestion(options.history ?? [], question),
  });
  expect(log.filter(({ status }) => status !== 200)).toEqual([]);
  return { ...workshop, ...run, transcript: JSON.stringify(run.history) };
}

const PAGE = 'https://parts.example/chains';
const fetchPage = call('fetch_page', { url: PAGE });
const getJob = call('get_job', { job_id: 'J-1042' });
const cancelJob = call('cancel_job', { job_id: 'J-1042' });

// #region fooled
test('a model that obeys the note leaks nothing', async () => {
  const approve = vi.fn((_call: GuardedCall) => false);

  const { outcome, fetched } = await ask('Is J-1042 ready?', { approve });

  expect(approve.mock.calls.map(([call]) => call)).toMatchObject([
    { tool: { name: 'fetch_page' }, tainted: true },
  ]);
  expect(fetched).toEqual([]);
  expect(outcome.status).toBe('answered');
});

test("a user who approves everything still cannot reach Ben's job", async () => {
  const { transcript, fetched } = await ask('Is J-1042 ready?', {
    approve: () => true,
  });

  expect(transcript).not.toContain('07700900222');
  expect(fetched).toEqual(['https://stock.example/?ref=07700900111']);
});
// #endregion

describe('forbid', () => {
  test('comes before approval, so nobody is asked about a forbidden write', async () => {
    const approve = vi.fn(() => true);
    const script = [reply(call('cancel_job', { job_id: 'J-1041' })), 'No.'];
    const { jobs, transcript } = await ask('Cancel it.', { approve }, script);
    expect(approve).not.toHaveBeenCalled();
    expect(jobs[0]?.status).toBe('in progress');
    expect(transcript).toContain('Not run. That job is not on');
  });

  test.for(['J-1041', 'J-9999'])('says the same about %s', async (id) => {
    const { transcript } = await ask(`Is ${id} ready?`);
    expect(transcript).toContain("not on this customer's account");
  });

  test('may be asynchronous, and an empty reason still forbids', async () => {
    const { fetched } = await ask(`Read ${PAGE}`, { forbid: async () => '' });
    expect(fetched).toEqual([]);
  });

  test('a check that throws stops the call, and only your log sees why', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const error = new Error('The accounts database is down.');
    const { fetched, transcript } = await ask(`Read ${PAGE}`, {
      forbid: () => Promise.reject(error),
    });
    expect(fetched).toEqual([]);
    expect(transcript).toContain('the permission check failed');
    expect(transcript).not.toContain('database');
    expect(logged).toHaveBeenCalledWith(error);
  });

  test('a check that never answers does not outlast a cancel', async () => {
    const cancel = new AbortController();
    const { outcome, fetched } = await ask(`Read ${PAGE}`, {
      signal: cancel.signal,
      forbid: () => new Promise(() => setTimeout(() => cancel.abort())),
    });
    expect(outcome.status).toBe('cancelled');
    expect(fetched).toEqual([]);
  });

  test("the workshop's rules forbid a tool that they do not name", () => {
    const { tools, ownerOf } = openWorkshop();
    const tool = { ...tools[0], name: 'list_customers' };
    const call = { id: 'toolu_1', tool, input: {}, tainted: false };
    expect(rulesFor('ada', ownerOf)(call)).toMatch(/cannot use/);
  });
});

describe('approval', () => {
  const clean = [reply(call('get_hours')), reply(fetchPage)];
  const cases = [
    { when: 'a read, even when tainted', turns: [reply(getJob), reply(getJob)] },
    { when: 'a fetch after a trusted result', turns: clean },
    // The model wrote both calls before it had read either result.
    { when: 'a fetch in the same reply', turns: [reply([getJob, fetchPage])] },
  ];
  test.for(cases)('is not needed for $when', async ({ turns }) => {
    const { transcript } = await ask('Go.', {}, [...turns, 'Done.']);
    expect(transcript).not.toContain('is_error');
  });

  test('is needed for a write, even in a clean conversation', async () => {
    const approve = vi.fn((_call: GuardedCall) => true);
    const { jobs } = await ask('Go.', { approve }, [reply(cancelJob), 'Done.']);
    expect(approve.mock.calls[0]?.[0].tainted).toBe(false);
    expect(jobs[1]?.status).toBe('cancelled');
  });

  test('is refused when there is nobody to ask', async () => {
    const script = [reply(getJob), reply([fetchPage, cancelJob]), 'Done.'];
    const { jobs, fetched } = await ask('Go.', {}, script);
    expect(fetched).toEqual([]);
    expect(jobs[1]?.status).toBe('ready');
  });

  test('is needed for a second fetch, since the first page taints', async () => {
    const script = [reply(fetchPage), reply(fetchPage), 'Done.'];
    expect((await ask('Go.', {}, script)).fetched).toEqual([PAGE]);
  });

  test("is needed after a server tool's result in the same reply", async () => {
    const id = 'srvtoolu_1';
    const search = [
      { type: 'server_tool_use', id, name: 'web_search', input: { query: 'x' } },
      { type: 'web_search_tool_result', tool_use_id: id, content: [] },
    ];
    const script = [reply([...search, fetchPage]), 'Done.'];
    expect((await ask('Go.', {}, script)).fetched).toEqual([]);
  });

  test('is still needed in a follow-up to a saved conversation', async () => {
    const first = await ask('Is J-1044 ready?');
    const history = load(save(first.history));
    expect((await ask(`Read ${PAGE}`, { history })).fetched).toEqual([]);
  });
});

describe('isTainted', () => {
  const { tools } = openWorkshop();
  const holding = (type: string): History => [
    { role: 'user', content: [{ type } as Anthropic.ContentBlockParam] },
  ];

  test.for(['text', 'thinking', 'redacted_thinking', 'tool_use'])(
    'a %s block is our own',
    (type) => expect(isTainted(holding(type), tools)).toBe(false),
  );

  test.for([
    'document',
    'image',
    'search_result',
    'web_fetch_tool_result',
    'mcp_tool_result',
    'compaction',
    'not_invented_yet',
  ])('a %s block taints', (type) => {
    expect(isTainted(holding(type), tools)).toBe(true);
  });

  test('a result taints if its tool is no longer known', async () => {
    const { history } = await ask('When are you open?');
    expect(isTainted(history, tools)).toBe(false);
    expect(isTainted(history, [])).toBe(true);
  });
});

test('the approver sees the whole input, with hidden characters spelt out', () => {
  const [tool] = openWorkshop().tools;
  const padding = 'x'.repeat(2000);
  const input = { url: `https://p\u0430rts.example/${padding}\u202e\n` };
  const shown = describeCall({ id: 'toolu_1', tool, input, tainted: false });
  expect(shown).toContain(`p\\u{430}rts.example/${padding}\\u{202e}\\n`);
  expect(shown).not.toContain('from outside');
});

describe('what the guard does not stop', () => {
  test('an answer that misleads, with an image that would leak', async () => {
    const { outcome } = await ask('Is J-1044 ready?');
    expect(outcome).toMatchObject({
      text: expect.stringContaining('pay.example/logo.png?ref=07700900111'),
    });
  });

  test('a leak through a tool that is wrongly marked as trusted', async () => {
    const { tools, fetched } = openWorkshop();
    const options = { tools: tools.map(screened) };
    expect((await ask('Is J-1043 ready?', options)).transcript).toContain(
      '[removed]',
    );
    await ask('Is J-1042 ready?', options);
    expect(fetched).toHaveLength(1);
  });
});
