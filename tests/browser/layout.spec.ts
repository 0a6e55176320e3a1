import { expect } from '@playwright/test';
import { listPages } from '../../src/course/catalog.ts';
import { test } from './site.ts';

const PAGES = [
  '/',
  '/lessons/testing/files/',
  '/playground/',
  '/progress/',
  '/doctor/',
  '/gauntlet/',
  '/errors/',
  '/errors/thinking-history-edited/',
  ...listPages().map(({ id }) => `/${id}/`),
];

for (const width of [375, 1280]) {
  test(`at ${width} px no page or table scrolls sideways, and no button covers code`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 667 });
    for (const path of PAGES) {
      await page.goto(path);
      const faults = await page.evaluate(() => {
        const box = (frame, part) => frame.querySelector(part).getBoundingClientRect();
        const covers = (frame) => box(frame, '.copy button').bottom > box(frame, 'pre').top + 4;
        const isWide = (element) => element.scrollWidth > element.clientWidth;
        return [
          ...[...document.querySelectorAll('html, table')].filter(isWide),
          ...[...document.querySelectorAll('.frame:is(.has-title, .is-terminal)')].filter(covers),
        ].map((element) => element.textContent.slice(0, 60));
      });
      expect.soft(faults, path).toEqual([]);
    }
  });
}

test('code that is not laid out yet has its height reserved', async ({ page }) => {
  await page.goto('/lessons/production-agent/', { waitUntil: 'networkidle' });
  const height = () => page.evaluate(() => document.body.scrollHeight);
  const reserved = await height();
  await page.addStyleTag({
    content: '.expressive-code { content-visibility: visible !important }',
  });
  expect(Math.abs((await height()) - reserved)).toBeLessThan(50);
});

test('a wrong address says so', async ({ page }) => {
  expect((await page.goto('/lessons/no-such-lesson/')).status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');
});

test('the sidebar shows where you are, and Next leads from the set-up to lesson 1', async ({
  page,
}) => {
  await page.goto('/lessons/evals/');
  await expect(page.locator('.sidebar-content [aria-current="page"]')).toBeInViewport();
  await page.goto('/setup/');
  await expect(page.getByRole('link', { name: /^Next/ })).toContainText('1. Tool calling');
});

for (const format of ['A4', 'Letter']) {
  test(`the checklist prints on one page of ${format}`, async ({ page }) => {
    await page.goto('/checklist/');
    const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
    const pdf = await page.pdf({ format, margin });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}
