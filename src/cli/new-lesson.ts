import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { listLessons } from '../course/catalog.ts';
import { readText } from '../course/files.ts';
import { exitWith } from './exit.ts';

// Each file starts with "=== <path>". An exercise's files are written once for each kind.
const TEMPLATE = 'src/course/lesson-template.txt';
const RESERVED = ['main', 'app', 'broken', 'break-it', 'replies'];

function scaffold(slug: string): void {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(slug) || RESERVED.includes(slug)) {
    throw new Error(
      `A lesson's name is lower-case words joined by hyphens, and none of: ${RESERVED.join(', ')}.`,
    );
  }
  const taken = [`examples/${slug}`, `lessons/${slug}.mdx`, `lessons/${slug}.quiz.yaml`].find(
    existsSync,
  );
  if (taken) throw new Error(`${taken} already exists. Nothing was written.`);

  const { number = 0, part = 1 } = listLessons().at(-1)?.lesson ?? {};
  for (const [index, KIND] of ['write', 'debug'].entries()) {
    const values = {
      SLUG: slug,
      TITLE: slug.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase()),
      NUMBER: number + 1,
      PART: part,
      KIND,
      ORDER: index + 1,
    };
    const filled = readText(TEMPLATE).replace(/\b[A-Z]{4,6}\b/g, (name) =>
      String(Reflect.get(values, name) ?? name),
    );
    for (const file of filled.split(/^=== /m).slice(1)) {
      const [path = ''] = file.split('\n', 1);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, file.slice(path.length + 1));
    }
  }
  // Line breaks and the order of imports depend on the name.
  const format = ['check', '--write', '--vcs-enabled=false', `examples/${slug}`];
  execFileSync(process.execPath, ['node_modules/@biomejs/biome/bin/biome', ...format], {
    stdio: 'pipe',
  });
  console.log(`Made lesson ${number + 1}: lessons/${slug}.mdx, its quiz, and examples/${slug}/`);
}

await new Command('npm run new-lesson')
  .description('Add a lesson that passes every check, for you to rewrite.')
  .argument('<slug>', 'its name, which is also its address and its folder')
  .addHelpText('after', '\nExample:\n  npm run new-lesson sub-agents')
  .action(scaffold)
  .parseAsync()
  .catch(exitWith);
