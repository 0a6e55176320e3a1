import { expect } from '@playwright/test';
import { finish, press, test, type } from './site.ts';

test.use({ viewport: { width: 1280, height: 720 } });

test('Stop keeps the focus when the run has ended', async ({ page }) => {
  await page.goto('/playground/');
  const runner = page.locator('.runner');
  await type(runner, 'setInterval(() => {}, 10);');
  await press(runner, 'Run');
  const stop = runner.getByRole('button', { name: 'Stop', disabled: false });
  await stop.press('Enter');
  await expect(runner.getByRole('status')).toHaveText('Stopped');
  await expect(runner.getByRole('button', { name: 'Stop', disabled: true })).toBeFocused();
});

test('the shortcut brings its result on to the screen', async ({ page }) => {
  await page.goto('/playground/');
  await type(page.locator('.runner'), `console.log('Seen.');${'\n'.repeat(60)}`);
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.locator('.output')).toHaveText('Seen.');
  await expect(page.locator('.output')).toBeInViewport({ ratio: 1 });
});

test('the caret stays clear of the header', async ({ page }) => {
  await page.goto('/lessons/tool-calling/');
  const grader = page.locator('.grader').first();
  await press(grader, 'Start');
  await expect(grader.locator('.cm-content')).toBeFocused();
  await grader.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top + 60));
  await page.keyboard.press('ControlOrMeta+Home');
  const topOfCode = async () => (await grader.locator('.cm-line').first().boundingBox()).y;
  await expect.poll(topOfCode).toBeGreaterThan(64);
});

test('only the first failure is open, and it names its matchers', async ({ page }) => {
  await page.goto('/lessons/tool-calling/');
  const grader = page.locator('.grader').first();
  await finish(grader, 'Check');
  await expect(grader.locator('.problem:visible')).toHaveCount(1);
  await grader.locator('.verdicts > li > details > summary').nth(1).press('Enter');
  await expect(grader.locator('.problem:visible')).toHaveCount(2);
  await expect(grader.locator('.verdicts')).toContainText('"description": StringMatching /\\S/');
});

test('deleting an edit says so, and keeps the focus on the page', async ({ page }) => {
  await page.goto('/playground/');
  await type(page.locator('.runner'), '// Mine.');
  await page.goto('/progress/');
  page.on('dialog', (dialog) => dialog.accept());
  await page.locator('.kept-text summary').press('Enter');
  await page.getByRole('button', { name: 'Delete' }).press('Enter');
  await expect(page.locator(':focus')).toHaveText('Deleted playground: main.ts.');
});
