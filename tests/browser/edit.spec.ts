import { expect } from '@playwright/test';
import { listLessons } from '../../src/course/catalog.ts';
import { editableSource, folderForPage } from '../../src/course/compile.ts';
import { isDemo } from '../../src/course/examples.ts';
import { runExample } from '../../src/course/run-example.ts';
import { demosOn, finish, press, test, type } from './site.ts';

async function playground(page) {
  await page.goto('/playground/');
  const runner = demosOn(page);
  const run = async (source) => {
    await type(runner, source);
    await finish(runner, 'Run');
  };
  return { runner, run, output: runner.locator('.output'), alert: runner.getByRole('alert') };
}

for (const { id, slug } of listLessons()) {
  test(`${id}: from the editor, each demo prints what Node does and each test file passes`, async ({
    page,
  }) => {
    await page.goto(`/${id}/`);
    const runner = demosOn(page).first();
    await press(runner, 'Edit code');
    for (const path of Object.keys(folderForPage(slug).entries)) {
      if (path.endsWith('/app.ts')) continue;
      const tab = runner.getByRole('button', { name: path.split('/').at(-1), exact: true });
      await runner.locator('.cm-content').waitFor();
      await ((await tab.isVisible())
        ? tab.click()
        : runner.getByLabel('More files').selectOption(path));
      const question = runner.getByLabel('Question');
      if (await question.isVisible()) await question.fill('');
      await finish(runner, /^(Run|Run tests|Break it)$/);
      if (isDemo(path))
        expect(await runner.locator('.output').textContent()).toBe(runExample(path).output);
      else {
        expect(
          await runner.locator('[data-passed="false"], .runner-note').allTextContents(),
          path,
        ).toEqual([]);
        await expect(runner).toHaveAttribute('data-phase', 'passed');
      }
    }
  });
}

test('the editor is downloaded only when asked for, and an edit to the script runs', async ({
  page,
}) => {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await page.goto('/lessons/tool-calling/');
  const [runner, next] = await demosOn(page).all();
  await finish(runner, 'Run');
  expect(urls.join()).not.toMatch(/Editor|compile/);

  await press(runner, 'Edit code');
  await press(runner, 'replies.ts');
  await type(runner, "export default ['My own reply.'];");
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(runner.locator('.output')).toContainText('Claude: My own reply.');
  expect(urls.join()).toMatch(/Editor/);

  await finish(next, 'Run');
  await expect(next).toContainText('This runs with your edits to replies.ts');
  await expect(next.locator('.output')).toContainText('My own reply.');

  await press(runner, 'Reset file');
  await expect(runner.locator('.cm-content')).not.toContainText('My own reply.');
  await page.reload();
  for (const name of ['Edit code', 'replies.ts', 'Undo reset']) await press(runner, name);
  await expect(runner.locator('.cm-content')).toContainText('My own reply.');

  await runner.locator('.cm-content').press('Tab');
  await expect(runner.getByRole('button', { name: 'Reset file' })).toBeFocused();
});

test('an error that a demo catches still points at the line', async ({ page }) => {
  const source = editableSource('examples/agent-loop/agent-loop.ts').replace(
    'await runCalls',
    'await runCals',
  );
  await page.goto('/lessons/agent-loop/');
  const runner = demosOn(page).first();
  await press(runner, 'Edit code');
  await type(runner, source);
  await press(runner, /^main.ts/);
  await finish(runner, 'Run');
  await press(
    runner,
    `agent-loop.ts, line ${source.slice(0, source.indexOf('runCals')).split('\n').length}`,
  );
  await expect(runner.locator('.cm-at-fault')).toContainText('runCals');
});

test('each kind of mistake names its line', async ({ page }) => {
  const { run, alert } = await playground(page);
  for (const [line, says] of [
    ['const b = ;', 'SyntaxError'],
    ['const a = 2;', 'already been declared'],
    ['missing();', 'missing is not defined'],
    ["import './nowhere.ts';", 'There is no file ./nowhere.ts'],
    ["import '../nowhere/a.ts';", 'There is no file'],
    ["import { Toolbox } from '../tool-errors/tool-errors.ts';", 'no export named Toolbox'],
    ["import 'http://127.0.0.1:1/a.js';", 'cannot import'],
    ["await import('http://127.0.0.1:1/a.js');", 'cannot import'],
    ["setTimeout(() => { throw new Error('late'); }, 5);", 'late'],
    ["Promise.reject(new Error('unheard'));", 'unheard'],
  ]) {
    await run(`const a: number = 1;\n\n${line}\n`);
    await expect(alert, line).toContainText(says);
    await expect(alert, line).toContainText('main.ts, line 3');
  }
});

const FOREVER = `import { offlineApi } from 'toolloop/testing';
const { client } = offlineApi(() => 'Again.');
const messages = [{ role: 'user', content: 'Hi.' }];
while (true) await client.messages.create({ model: 'claude-sonnet-5-6', max_tokens: 99, messages });`;

for (const [source, says] of [
  ['while (true) {}', 'a loop that never ends'],
  ['while (true) await 0;', 'a loop that never ends'],
  ['await new Promise(() => {});', 'nothing will settle'],
  ["while (true) console.log('x');", 'printed too much'],
  ['setInterval(() => {}, 10);', 'still running after'],
  [FOREVER, 'after 300 requests'],
  ["await fetch('http://127.0.0.1:1/');", 'no network'],
]) {
  test(`${source.slice(0, 32)} is stopped, and the next run works`, async ({ page }) => {
    const { run, alert, output } = await playground(page);
    await run(source);
    await expect(alert).toContainText(says);
    await run("console.log('alive', { a: [1] });");
    await expect(output).toHaveText('alive { a: [ 1 ] }');
  });
}

test('a run starts clean, and lasts as long as it would in Node', async ({ page }) => {
  const { run, output } = await playground(page);
  const source = `import { jobBook } from '../tool-calling/job-book.ts';
import { offlineApi } from '../shared/offline.ts';
globalThis.runs = (globalThis.runs ?? 0) + 1;
jobBook.length = jobBook.length > 0 ? 0 : 99;
const messages = [{ role: 'user', content: 'Hi.' }];
offlineApi(['Late.']).client.messages.create({ model: 'claude-sonnet-5-6', max_tokens: 99, messages })
  .then(() => setTimeout(() => console.log(runs, jobBook.length), 30));`;
  for (const _ of [1, 2]) {
    await run(source);
    expect(await output.textContent()).toBe('1 0');
  }
});

test('a changed built-in does not reach the next run', async ({ page }) => {
  const { run, output } = await playground(page);
  await run('Math.random = () => 7; Array.prototype.mine = 1;');
  await run("console.log('%s and %s', Math.random() < 1, [].mine);");
  await expect(output).toHaveText('true and undefined');
});

test('tests in the playground run, and AbortSignal.timeout is a real wait', async ({ page }) => {
  const { run, runner } = await playground(page);
  await run(`import { expect, test } from 'vitest';
await new Promise((wake) => AbortSignal.timeout(800).addEventListener('abort', wake));
test('sums', () => expect(1 + 1).toBe(3));`);
  await expect(runner.getByRole('status')).toContainText('0 of 1 tests passed');
});

test('a trace that the reader has opened stays open for the next run', async ({ page }) => {
  await page.goto('/lessons/streaming/');
  const runner = demosOn(page).nth(1);
  await finish(runner, 'Run');
  await runner.locator('summary').click();
  await finish(runner, 'Run');
  await expect(runner.locator('.lanes')).toBeVisible();
});

test('stepping shows messages grow, and a rejection links to its error page', async ({ page }) => {
  await page.goto('/lessons/agent-loop/');
  const runner = page.locator('.runner[data-broken]').last();
  await finish(runner, 'Break it');
  await press(runner, 'Step through');
  await press(runner, 'Next');
  await press(runner, 'Next');
  await expect(runner.locator('.history .turn-head b')).toHaveText([
    'messages.0',
    'messages.1',
    'messages.2',
  ]);
  await expect(runner.locator('[data-new] .turn-note')).toHaveText(['assistant', 'user']);
  await expect(runner.getByRole('list', { name: 'Timeline' })).toContainText(/request 3.*it fails/);

  await runner.getByRole('slider').fill('4');
  await runner.locator('[data-fault]').getByRole('link').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A result has no call');
});
