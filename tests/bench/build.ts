import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listLessons } from '../../src/course/catalog.ts';
import { readText } from '../../src/course/files.ts';
import { listFiles } from '../../src/course/imports.ts';
import { ASTRO } from '../support/node.ts';
import { scratchSite } from '../support/scratch.ts';
import { round, timeNode } from './measure.ts';

/** Writes every lesson again under a new slug, so that each of its demos has to be run again too. */
function copyLessons(root: string, copy: number): void {
  const lessons = listLessons();
  const slugs = lessons.map(({ slug }) => slug).join('|');
  const inPath = new RegExp(`(?<=[/"])(${slugs})(?=/|(\\.\\w+)*\\.(ts|mdx|yaml)\\b)`, 'g');
  const inTwinName = new RegExp(`(?<=/python/(test_)?)(${slugs.replaceAll('-', '_')})`);
  const rename = (text: string) => text.replace(inPath, `$&-${copy}`);
  const renumber = (number: string) => String(Number(number) + lessons.length * copy);

  const files = lessons.flatMap(({ slug }) =>
    listFiles(`{lessons/${slug}.*,examples/${slug}/**/*.{ts,py,yaml}}`),
  );
  for (const file of files) {
    const path = join(root, rename(file).replace(inTwinName, `$&_${copy}`));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, rename(readText(file)).replace(/(?<=lesson: { number: )\d+/, renumber));
  }
}

export async function benchBuild(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const times of [1, 10]) {
    using site = scratchSite();
    // A copy shares the checkout's runs, and this one must start with none.
    rmSync(join(site.path, '.cache/runs'));
    for (let copy = 1; copy < times; copy++) copyLessons(site.path, copy);
    const build = async () => round((await timeNode(1, [ASTRO, 'build'], site.path)) / 1000);
    rows[`${listLessons().length * times} lessons`] = {
      'first, s': await build(),
      'again, s': await build(),
    };
  }
  console.log('The build, with no cached runs and then with them');
  console.table(rows);
}
