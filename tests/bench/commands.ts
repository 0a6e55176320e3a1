import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { listLessons } from '../../src/course/catalog.ts';
import { VITEST } from '../support/node.ts';
import { median, timeNode } from './measure.ts';

export async function benchCommands(): Promise<void> {
  execFileSync(process.execPath, ['src/package/prepare.cjs']);
  const lessons: [number, string][] = [];
  for (const { slug } of listLessons()) {
    lessons.push([await timeNode(1, [VITEST, 'run', `examples/${slug}/`]), slug]);
  }
  const slow = lessons.filter(([ms]) => ms > 2000).map(([ms, slug]) => `${slug} ${ms}`);
  rmSync('.cache/runs', { recursive: true, force: true });

  console.log('Commands, in ms');
  console.table({
    'node, doing nothing': await timeNode(11, ['-e', '']),
    'toolloop --help, packaged': await timeNode(11, ['lib/src/cli/main.js', '--help']),
    'toolloop --help, from source': await timeNode(11, ['src/cli/main.ts', '--help']),
    "one lesson's tests, median": median(lessons.map(([ms]) => ms)),
    'lessons over 2000': slow.join(', '),
    'npm test, with no cached runs': await timeNode(1, [VITEST, 'run']),
  });
}
