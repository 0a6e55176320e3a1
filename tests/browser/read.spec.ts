import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { listLessons, listPages } from '../../src/course/catalog.ts';
import { readCode, rolesOf } from '../../src/course/examples.ts';
import { LANGUAGES, languagesOf } from '../../src/course/languages.ts';
import { run, test } from './site.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
]) {
  test(`at ${viewport.width} px the loop is on the first screen, and leads to lesson 1`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('/');
    await expect(page.locator('[data-type="tool_result"]').first()).toBeInViewport();
    await run(page.locator('.runner'));
    await page.getByRole('link', { name: 'Start lesson 1' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tool calling');
  });
}

for (const { id, slug } of listLessons()) {
  test(`${id}: the copy buttons, in order, give the main file in each language`, async ({
    page,
  }) => {
    await page.goto(`/${id}/`);
    for (const language of languagesOf(slug)) {
      if (language === 'python')
        await page.getByRole('tab', { name: LANGUAGES.python }).first().click();
      const main = rolesOf(slug, language)['main file'];
      const copied = [];
      for (const block of await page
        .locator('figure', { has: page.locator(`.title:text-is("${main}")`) })
        .all()) {
        await block.locator('.copy button').click();
        await expect(block).toContainText('Copied');
        copied.push(await clipboard(page));
      }
      expect(copied.join('\n').split(/\n+/)).toEqual(readCode(main).split(/\n+/));
    }
  });
}

test('choosing Python changes the code and the prose, on this page and the next', async ({
  page,
}) => {
  const visibleText = () => page.locator('main').innerText();
  await page.goto('/lessons/tool-calling/');
  expect(await visibleText()).not.toContain('read_answer');

  await page.getByRole('tab', { name: 'Python' }).nth(1).click();
  expect(await visibleText()).toContain('So read_answer accepts');
  expect(await visibleText()).toContain('npm run lesson:python tool-calling/break-it');
  expect(await visibleText()).not.toContain('readAnswer');

  await page.getByRole('link', { name: /^Next/ }).click();
  await expect(page.getByText('Tested with anthropic')).toBeVisible();
  expect(await visibleText()).toContain('Pydantic');
  expect(await visibleText()).not.toContain('Zod');
});

test('a block links to its whole file', async ({ page }) => {
  await page.goto('/lessons/tool-errors/');
  await page
    .getByRole('link', { name: /Whole file.*calculator/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { name: 'calculator.ts' })).toBeInViewport();
  await expect(page.locator('main')).not.toContainText('#region');
});

test('the Markdown downloads and copies', async ({ page }) => {
  await page.goto('/lessons/agent-loop/');
  const markdown = readFileSync('dist/lessons/agent-loop.md', 'utf8');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download Markdown' }).click(),
  ]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
    'agent-loop.md',
    markdown,
  ]);

  await page.getByRole('button', { name: 'Copy Markdown' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await clipboard(page)).toBe(markdown);
});

test('llms.txt lists every page, and llms-full.txt holds them', async ({ request }) => {
  const text = async (path) => (await request.get(path)).text();
  const [index, full] = [await text('/llms.txt'), await text('/llms-full.txt')];
  for (const { id } of listPages()) {
    expect(index).toContain(`/${id}.md)`);
    expect(full).toContain(await text(`/${id}.md`));
  }
});

test('search finds a lesson, and the theme can be switched', async ({ page }) => {
  await page.goto('/glossary/');
  await page.getByRole('combobox', { name: 'Select theme' }).selectOption('dark');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').locator('input').fill('TurnLimitError');
  await page.getByRole('dialog').getByRole('link', { name: 'The agent loop' }).click();
  await expect(page).toHaveURL(/lessons\/agent-loop/);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
