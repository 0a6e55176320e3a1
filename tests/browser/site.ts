import { existsSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { serveSite } from '../../src/cli/serve.ts';

/** Serves dist/, and fails a test whose page throws or asks another host for anything. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    if (!existsSync('dist/index.html'))
      throw new Error('There is no dist/. Run npm run build first.');
    await using site = await serveSite('dist');
    await use(site.url);
  },
  page: async ({ page }, use) => {
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('request', (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:)/.test(request.url()))
        problems.push(request.url());
    });
    await use(page);
    expect(problems).toEqual([]);
  },
});

export async function start(runner: Locator): Promise<void> {
  await runner.scrollIntoViewIfNeeded();
  await runner.getByRole('button', { name: /^(Run|Break it)$/ }).click();
}

export async function run(runner: Locator): Promise<void> {
  await start(runner);
  await expect(runner.getByRole('status')).toContainText('Ran in your browser');
}

/** The demos on a page, without its exercises. */
export const demosOn = (page: Page): Locator => page.locator('.runner:not(.grader)');

export async function press(within: Locator, name: string | RegExp): Promise<void> {
  await within.scrollIntoViewIfNeeded();
  await within.getByRole('button', { name, exact: true }).click();
}

/** Replaces the open file's text, as pasting would. */
export async function type(within: Locator, source: string): Promise<void> {
  const content = within.locator('.cm-content');
  await content.click();
  await content.press('ControlOrMeta+a');
  await content.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, source);
}

/** Presses a button that starts a run, and waits for that run to end. */
export async function finish(runner: Locator, name: string | RegExp): Promise<void> {
  await runner.scrollIntoViewIfNeeded();
  const button = runner.getByRole('button', { name, exact: true });
  await expect(button).toBeEnabled();
  await button.evaluate(
    (element: HTMLElement) =>
      new Promise((resolve) => {
        const root = element.closest<HTMLElement>('.runner') as HTMLElement;
        const check = () => root.dataset.phase !== 'running' && resolve(undefined);
        new MutationObserver(check).observe(root, { attributeFilter: ['data-phase'] });
        element.click();
      }),
  );
}

export async function expectAccessible(page: Page): Promise<void> {
  // Expressive Code makes wide blocks focusable once the page is idle.
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.expressive-code pre')].every(
      (pre) =>
        !pre.checkVisibility({ contentVisibilityAuto: true }) ||
        pre.scrollWidth <= pre.clientWidth ||
        pre.hasAttribute('tabindex'),
    ),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
    page.url(),
  ).toEqual([]);
}
