import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkLinks } from '../../src/course/check-links.ts';
import { scratchFolder } from '../support/scratch.ts';

function check(href, base) {
  using site = scratchFolder();
  mkdirSync(join(site.path, 'terms'));
  writeFileSync(join(site.path, 'index.html'), `<a href="${href}">link</a>`);
  writeFileSync(
    join(site.path, 'terms/index.html'),
    '<h2 id="tool">Tool</h2><a href="#tool">self</a>',
  );
  return checkLinks(site.path, base);
}

test.each([
  ['/terms/#tool', '/'],
  ['terms/?q=1#tool', '/'],
  ['/course/terms/#tool', '/course/'],
  ['/course/', '/course'],
])('%s passes under %s', (href, base) => {
  expect(check(href, base)).toBeGreaterThan(1);
});

test.each([
  ['/nope/', '/'],
  ['/terms/#nope', '/'],
  ['#tool', '/'],
  ['/terms.md', '/'],
  ['/terms/', '/course/'],
])('%s is broken under %s', (href, base) => {
  expect(() => check(href, base)).toThrow('Broken links');
});
