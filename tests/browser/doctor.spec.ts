import { expect } from '@playwright/test';
import { checkRequest } from '../../src/api-rules/index.ts';
import { assistant, call, request, text, user, validHistory } from '../doctor/histories.ts';
import { press, test } from './site.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function paste(page, input) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), input);
  await page.getByRole('textbox', { name: /^Request/ }).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}

test('a paste is marked, explained and repaired, and goes nowhere', async ({ page, context }) => {
  await page.goto('/doctor/', { waitUntil: 'networkidle' });
  const sent = [];
  context.on('request', (each) => sent.push(each.url() + each.postData()));
  await paste(
    page,
    JSON.stringify(
      request([
        user('<img src=x> private'),
        user('Well?'),
        assistant([text('So.'), call('a')]),
        user('Stop.'),
      ]),
    ),
  );

  const doctor = page.locator('.doctor');
  await expect(doctor.locator('.turn:has([data-fault]) b').first()).toHaveText('messages.2');
  await expect(doctor.locator('[data-fault]')).toHaveText([/tool_use.*were found without/]);
  await expect(doctor.getByRole('link', { name: 'Lesson: Tool errors' })).toBeVisible();
  await expect(doctor.locator('img')).toHaveCount(0);
  await press(doctor, 'Copy');
  await expect(doctor.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(
    checkRequest(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))),
  ).toEqual([]);

  expect(
    sent.join() +
      (await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]))),
  ).not.toContain('private');

  await paste(page, "[{'role': 'user', 'content': None}]");
  await expect(doctor.getByRole('status')).toContainText('json.dumps');
});

test('of a long conversation, the faults and their neighbours are shown', async ({ page }) => {
  await page.goto('/doctor/');
  await paste(
    page,
    JSON.stringify(validHistory(Array(5000).fill(1)).toSpliced(9000, 1, user('Stop.'))),
  );
  await expect(page.locator('.verdict')).toContainText('1 error in this conversation of 10001');
  await expect(page.locator('.turn-head b')).toHaveText(
    [8998, 8999, 9000].map((at) => `messages.${at}`),
  );
});

test('search finds the page of a pasted error', async ({ page }) => {
  await page.goto('/glossary/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page
    .getByRole('dialog')
    .locator('input')
    .fill(
      '400 {"type":"error","error":{"type":"invalid_request_error","message":"messages.14.content.1: each tool_use must have a single result. Found multiple `tool_result` blocks with id: toolu_01Qx7"},"request_id":"req_011CZ"}',
    );
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /One call has two results/ })
    .first()
    .click();
  await expect(page.locator('.error-text')).toContainText('must have a single result');
  await expect(page.locator('main')).toContainText(
    /Failing request.*Fixed request.*How sure we are/s,
  );
});
