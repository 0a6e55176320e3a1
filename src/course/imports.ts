import { existsSync, globSync, readdirSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { perFile, readText } from './files.ts';

await init();

export interface Import {
  specifier: string;
  /** A path for one of the project's files, and otherwise the specifier. */
  target: string;
  isFile: boolean;
  typeOnly?: boolean;
}

export const listFiles = (pattern: string, cwd?: string): string[] =>
  globSync(pattern, { cwd })
    .map((path) => path.replaceAll(sep, '/'))
    .sort();

function pythonImports(path: string): Import[] {
  const folders = readdirSync('examples');
  return [...readText(path).matchAll(/^(?:from|import) (\w+)/gm)].map(([, specifier = '']) => {
    const file = folders
      .map((folder) => `examples/${folder}/python/${specifier}.py`)
      .find(existsSync);
    return { specifier, target: file ?? specifier, isFile: file !== undefined };
  });
}

function typescriptImports(path: string): Import[] {
  return parse(readText(path), path)[0].flatMap((entry) => {
    if (!('specifier' in entry) || !entry.specifier) return [];
    const { specifier } = entry;
    const isFile = specifier.startsWith('.');
    const target = isFile ? posix.join(posix.dirname(path), specifier) : specifier;
    if (isFile && !existsSync(target))
      throw new Error(`${path} imports ${target}, which does not exist.`);
    return { specifier, target, isFile, typeOnly: 'typeOnly' in entry && entry.typeOnly };
  });
}

/** Files that an example starts as programs of their own. It needs them, but does not load them. */
const programsOf = (path: string): Import[] =>
  [...readText(path).matchAll(/new URL\('(\.[^']+\.ts)', import\.meta\.url\)/g)].map(
    ([, specifier = '']) => ({
      specifier,
      target: posix.join(posix.dirname(path), specifier),
      isFile: true,
      typeOnly: true,
    }),
  );

export const importsOf = perFile((path): Import[] =>
  path.endsWith('.py') ? pythonImports(path) : [...typescriptImports(path), ...programsOf(path)],
);

/** The entries and every file that they reach through files that `follow` accepts. */
export function withImports(
  entries: string[],
  follow = (path: string) => path.startsWith('examples/'),
): string[] {
  const found = new Set(entries);
  for (const path of found) {
    for (const { target, isFile } of importsOf(path)) {
      if (isFile && follow(target)) found.add(target);
    }
  }
  return [...found];
}
