import { describe, expect, test, vi } from 'vitest';
import { type History, load, save } from '../history/history.ts';
import { call, offlineApi, reply } from '../shared/offline.ts';
import { type CodingOptions, createCodingAgent } from './coding-agent.ts';
import { diffOf } from './diff.ts';
import { replaceOnce } from './edit.ts';
import type { Folder } from './folder.ts';
import { memoryFolder } from './memory-folder.ts';
import { memoryTests } from './memory-tests.ts';
import { createPrinter } from './printer.ts';
import replies from './replies.ts';
import { SAMPLE } from './sample.ts';

const tests = { label: 'the tests', run: async () => 'Exit code 0.' };
const EDIT = call('edit_file', { path: 'a.js', old_text: 'one', new_text: 'two' });

/** Has the model make one call, and returns what it was told. */
async function resultOf(
  block: ReturnType<typeof call>,
  folder: Folder,
  confirm: CodingOptions['confirm'] = () => true,
): Promise<string> {
  let told = '';
  const { client } = offlineApi(({ results: [result] }) => {
    told = result?.text ?? '';
    return result ? 'Done.' : reply(block);
  });
  await createCodingAgent(client, { folder, tests, confirm })('Go.');
  return told;
}

function sampleAgent(options: Partial<CodingOptions> = {}) {
  const folder = memoryFolder(SAMPLE);
  const tests = memoryTests(folder, 'quote.test.js');
  const { client } = offlineApi(replies);
  const confirm = () => true;
  const ask = createCodingAgent(client, { folder, tests, confirm, ...options });
  return { ask, folder, runTests: () => tests.run(new AbortController().signal) };
}

// #region world
test('the repair turns the tests from red to green', async () => {
  const { ask, runTests } = sampleAgent();
  expect(await runTests()).toContain('Exit code 1.');
  await ask('Fix the failing test.');
  expect(await runTests()).toContain('Exit code 0.');
});

test('a change made while the question waits is not overwritten', async () => {
  const folder = memoryFolder({ 'a.js': 'one' });
  const told = await resultOf(EDIT, folder, async () => {
    await folder.write('a.js', 'one, and mine');
    return true;
  });
  expect(told).toContain('changed after the diff');
  expect(await folder.read('a.js')).toBe('one, and mine');
});
// #endregion

test("the page's tests follow the source, and are not canned", async () => {
  const { ask, folder, runTests } = sampleAgent();
  await ask('Change the rate to 45.');
  expect(await runTests()).toContain('labour alone came to 22.5');
  await folder.write('quote.js', '(');
  expect(await runTests()).toContain('SyntaxError');
});

describe('paths', () => {
  test.for([
    '../a.js',
    'src/../../a.js',
    '/a.js',
    'C:/a.js',
    '..\\a.js',
    '.env',
    './src//.ENV.Local',
    'prod.env',
    '.git/config',
    '.Git./config',
    'GIT~1/config',
    '.toolloop/save.json',
    'a\u202e.js',
  ])('%j is neither read nor written, and nobody is asked', async (path) => {
    const folder = memoryFolder({ [path]: 'secret' });
    const confirm = vi.fn(() => true);
    for (const block of [
      call('read_file', { path }),
      call('search_files', { path, text: 's' }),
      call('create_file', { path, text: 'x' }),
      call('edit_file', { path, old_text: 's', new_text: 'x' }),
    ]) {
      expect(await resultOf(block, folder, confirm)).toMatch(
        /inside the project|off limits|not supported/,
      );
    }
    expect(confirm).not.toHaveBeenCalled();
  });

  test('a search and a listing leave out what is off limits', async () => {
    const names = [
      '.env',
      'a/.env.local',
      '.git/HEAD',
      'node_modules/a',
      '.gitignore',
    ];
    const folder = memoryFolder(
      Object.fromEntries(names.map((name) => [name, 'x'])),
    );
    const items = async (block: ReturnType<typeof call>) =>
      JSON.parse(await resultOf(block, folder)).items;
    expect(await items(call('list_files'))).toEqual(['.gitignore']);
    expect(await items(call('search_files', { text: 'X' }))).toEqual([
      '.gitignore:1: x',
    ]);
  });
});

describe('reading', () => {
  const lines = Array.from({ length: 450 }, (_, index) => `line ${index + 1}`);
  const folder = memoryFolder({
    long: `\uFEFF${lines.join('\r\n')}\r\n`,
    wide: `${'a'.repeat(9000)}!\n`.repeat(20),
  });
  const read = (input: { path: string; from_line?: number }) =>
    resultOf(call('read_file', input), folder);

  test('a file comes in pages, with no BOM or CR', async () => {
    expect(await read({ path: 'long' })).toMatch(/from_line 401\.\]\nline 1\n/);
    expect(await read({ path: 'long', from_line: 450 })).toBe(
      '[Lines 450 to 450 of 450.]\nline 450\n',
    );
    expect(await read({ path: 'long', from_line: 451 })).toContain(
      'ends at line 450',
    );
  });

  test('long lines make a shorter page, and say that they are cut', async () => {
    const text = await read({ path: 'wide' });
    expect(text).toContain('from_line 7.');
    expect(text.endsWith('[The line is cut off here.]\n')).toBe(true);
  });

  test('a search comes in pages, and takes a pattern as text', async () => {
    const search = async (text: string, offset = 0) =>
      JSON.parse(await resultOf(call('search_files', { text, offset }), folder));
    const second = await search('line', 50);
    expect([second.items[0], second.next_offset]).toEqual([
      'long:51: line 51',
      100,
    ]);
    expect((await search('line', 400)).next_offset).toBe(null);
    expect((await search('(a+)+$')).items).toEqual([]);
  });
});

describe('an edit', () => {
  test.for([
    ['a b', 'a', "$& $' $$", "$& $' $$ b"],
    ['\uFEFFa\r\nb\r\n', 'a\nb', 'x\ny\nz', '\uFEFFx\r\ny\r\nz\r\n'],
    ['a\r\nb', 'b', 'b\r\nc', 'a\r\nb\r\nc'],
    ['a\r\nb\nc\r\n', 'b', 'x\ny', 'a\r\nx\ny\nc\r\n'],
    ['a\r\nb\r\n', '\nb', '', 'a\r\n'],
    ['\uFEFF', '', 'a', '\uFEFFa'],
  ] as const)('in %j changes only its match', ([file, from, to, expected]) => {
    expect(replaceOnce(file, from, to)).toBe(expected);
  });

  test.for([
    ['a', 'b', 'not in the file'],
    ['a a', 'a', 'more than once'],
    ['aaa', 'aa', 'more than once'],
    ['a', '', 'more than once'],
  ] as const)('in %j of %j is refused', ([file, from, why]) => {
    expect(() => replaceOnce(file, from, 'x')).toThrow(why);
  });

  test('that is declined changes nothing', async () => {
    const folder = memoryFolder({ 'a.js': 'one' });
    expect(await resultOf(EDIT, folder, () => false)).toContain('declined');
    expect(await folder.read('a.js')).toBe('one');
  });

  test('cannot replace a file by creating it, or make one binary', async () => {
    const folder = memoryFolder({ 'a.js': 'one' });
    const create = (path: string, text: string) =>
      resultOf(call('create_file', { path, text }), folder);
    expect(await create('a.js', 'x')).toContain('exists');
    expect(await create('b.js', '\0')).toContain('NUL');
    expect(await create('b.js', '')).toBe('Wrote b.js.');
  });
});

describe('what the user sees', () => {
  test('a diff spells out what would not show', () => {
    expect(diffOf('', 'a\x1b[2K\r\u202e\u200b\u2028⟨\n').rows[1]).toBe(
      '+ a⟨U+001B⟩[2K⟨U+000D⟩⟨U+202E⟩⟨U+200B⟩⟨U+2028⟩⟨U+27E8⟩',
    );
  });

  test('a CRLF file has a clean diff', () => {
    expect(diffOf('a\r\n', 'b\r\n').rows).toEqual(['@ line 1', '- a', '+ b']);
  });

  test('every row of a long line has its sign', () => {
    const [, ...rows] = diffOf('', `a${' \t'.repeat(100)}hidden()\n`).rows;
    expect(rows.length).toBeGreaterThan(10);
    expect(rows.every((row) => row.startsWith('+'))).toBe(true);
  });

  test('a change that is too long to show is refused', () => {
    expect(() => diffOf('', '\n'.repeat(2000))).toThrow('too large');
    expect(() => diffOf('', 'a'.repeat(100_000))).toThrow('too large');
  });

  test('neither a reply nor test output can drive the terminal', async () => {
    let shown = '';
    const { onEvent } = createPrinter((text) => {
      shown += text;
    });
    const nasty = '\x1b[8m\x9b\r\u202e';
    const { client } = offlineApi([
      reply([nasty, call('read_file', { path: nasty }), call('run_tests')]),
      'Done.',
    ]);
    await createCodingAgent(client, {
      folder: memoryFolder({}),
      tests: { label: 'tests', run: async () => nasty },
      confirm: () => true,
      onEvent,
    })('Go.');
    expect(shown).toContain('Done.');
    expect(shown).not.toMatch(/(?!\n)\p{C}/u);
  });
});

describe('the conversation', () => {
  test('survives a cancel at a question, and a late yes does nothing', async () => {
    const turn = new AbortController();
    const { ask, folder } = sampleAgent({
      async confirm() {
        turn.abort();
        return true;
      },
    });
    const { outcome } = await ask('Change the rate to 45.', turn.signal);
    expect(outcome.status).toBe('cancelled');
    expect(await folder.read('quote.js')).toBe(SAMPLE['quote.js']);
    expect((await ask('What did I ask first?')).outcome).toMatchObject({
      text: 'You asked: Change the rate to 45.',
    });
  });

  test('drops a refused task, unless it has already acted', async () => {
    const refusal = reply('No.', { stopReason: 'refusal' });
    const { client, log } = offlineApi([refusal, reply(EDIT), refusal, 'Done.']);
    const folder = memoryFolder({ 'a.js': 'one' });
    const ask = createCodingAgent(client, { folder, tests, confirm: () => true });
    for (const task of ['First task.', 'Second task.', 'Third.']) await ask(task);

    const sent = JSON.stringify(log.at(-1)?.request.messages);
    expect(sent).not.toContain('First task.');
    expect(sent).toMatch(/Second task.*tool_result/);
  });

  test('an edit that cannot work reads as a slip, and not as a ban', async () => {
    const told = await resultOf(EDIT, memoryFolder({ 'a.js': 'three' }));
    expect(told).toMatch(/^Not run\. old_text is not in the file/);
  });

  test('resumes from every save', async () => {
    const saves: string[] = [];
    const keep = async (history: History) => void saves.push(save(history));
    await sampleAgent({ save: keep }).ask('Change the rate to 45.');
    expect(saves).toHaveLength(5);
    for (const text of saves) {
      const { ask } = sampleAgent({ history: load(text) });
      expect((await ask('What did I ask first?')).outcome.status).toBe('answered');
    }
  });

  test('edits nothing if it cannot be saved', async () => {
    const { ask, folder } = sampleAgent({
      save: () => Promise.reject(new Error('The disk is full.')),
    });
    expect((await ask('Change the rate to 45.')).outcome).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining('not saved'),
    });
    expect(await folder.read('quote.js')).toBe(SAMPLE['quote.js']);
  });
});

test('a diff shows a BOM only if it comes or goes', () => {
  const clean = diffOf('one\n', 'two\n');
  expect(diffOf('\uFEFFone\r\n', '\uFEFFtwo\r\n')).toEqual(clean);
  expect(diffOf('one\n', '\uFEFFone\n').rows).toContain('+ ⟨U+FEFF⟩one');
  expect(diffOf('\uFEFFone\n', 'one\n').rows).toContain('- ⟨U+FEFF⟩one');
});
