// What a reader needs to run a lesson in a project of their own, worked out from its imports.
import { posix } from 'node:path';
import { readCode, rolesOf } from './examples.ts';
import { importsOf, withImports } from './imports.ts';
import type { Language } from './languages.ts';
import type { Piece } from './sections.ts';
import { pythonPins, SDK, versionOf } from './versions.ts';

const TEST_RUNNER = { typescript: 'vitest', python: 'pytest' };

function projectFiles(slug: string, language: Language): string[] {
  const roles = rolesOf(slug, language);
  return withImports([roles['sample call'], roles['portable tests'], roles['main file']]).sort();
}

export function packageOf(specifier: string, language: Language): string | undefined {
  if (language === 'typescript') return specifier.match(/^(?!node:)(@[^/]+\/)?[^/]+/)?.[0];
  // Windows has no time-zone data of its own.
  const name = specifier === 'zoneinfo' ? 'tzdata' : specifier;
  return pythonPins().has(name) ? name : undefined;
}

/** The packages that a lesson's teaching code needs, the SDK first. */
function packagesOf(slug: string, language: Language): string[] {
  const names = projectFiles(slug, language)
    .flatMap(importsOf)
    .filter(({ isFile, target }) => !isFile && target !== TEST_RUNNER[language])
    .flatMap(({ target }) => packageOf(target, language) ?? []);
  return [...new Set([SDK[language], ...names.sort()])];
}

export const testedWith = (slug: string, language: Language): string =>
  [...packagesOf(slug, language), TEST_RUNNER[language]]
    .map((name) => `${name} ${versionOf(name, language)}`)
    .join(', ');

export function startProject(
  language: Language,
  packages = [SDK[language]],
  folded = false,
): Piece[] {
  const pinned = (names: string[], joint: string) =>
    names.map((name) => name + joint + versionOf(name, language)).join(' ');
  if (language === 'python') {
    const commands = [
      'python3 -m venv .venv',
      'source .venv/bin/activate',
      `pip install ${pinned(packages, '==')}`,
      `pip install ${pinned(['mypy', 'pytest', 'python-dotenv', 'click'], '==')}`,
    ];
    return [
      { markdown: 'You need Python 3.11 or later. In an empty folder:' },
      { lang: 'sh', code: commands.join('\n') },
      {
        markdown:
          'In PowerShell, the first two lines are `py -m venv .venv` and `.venv\\Scripts\\Activate.ps1`.',
      },
    ];
  }
  const commands = [
    'npm init -y',
    'npm pkg set type=module',
    `npm install --save-exact ${pinned(packages, '@')}`,
    `npm install --save-dev ${pinned(['typescript', 'vitest', '@types/node'], '@')}`,
  ];
  return [
    { markdown: 'You need Node 24. In an empty folder:' },
    { lang: 'sh', code: commands.join('\n') },
    {
      markdown:
        'Node runs TypeScript as it is, so the compiler only checks types. Give it this `tsconfig.json`:',
    },
    { lang: 'json', title: 'tsconfig.json', code: readCode('examples/tsconfig.json'), folded },
  ];
}

function fileTree(files: string[], language: Language): string {
  if (language === 'python')
    return ['.env', ...files.map((file) => posix.basename(file)).sort()].join('\n');
  const folders = Object.entries(Object.groupBy(files, (file) => posix.dirname(file)));
  const lines = folders.flatMap(([folder, inside = []]) => [
    `  ${posix.basename(folder)}/`,
    ...inside.map((file) => `    ${posix.basename(file)}`),
  ]);
  return ['.env', 'package.json', 'tsconfig.json', 'examples/', ...lines].join('\n');
}

export function useInProject(slug: string, language: Language): Piece[] {
  const app = rolesOf(slug, language)['sample call'];
  const [placing, commands] =
    language === 'python'
      ? [
          'side by side',
          `mypy --strict ${posix.basename(app)}\npytest\ndotenv run -- python ${posix.basename(app)}`,
        ]
      : ['keeping their folders', `npx tsc\nnpx vitest run\nnode --env-file=.env ${app}`];
  return [
    ...(language === 'typescript'
      ? [
          {
            markdown: `The quickest start is [this lesson as a project](/lessons/${slug}.zip), with its tests and the offline API. To take only the code, follow these steps.`,
          },
        ]
      : []),
    // Every lesson has the same tsconfig.json.
    ...startProject(language, packagesOf(slug, language), true),
    {
      markdown: `Copy these from [the lesson's files](/lessons/${slug}/files/), ${placing}. \`.env\` holds one line, \`ANTHROPIC_API_KEY=\` and [your key](/setup/#get-a-key). Keep it out of git.`,
    },
    { lang: 'text', title: 'Your project', code: fileTree(projectFiles(slug, language), language) },
    { markdown: `\`${posix.basename(app)}\` is the call, with an ordinary client:` },
    { path: app },
    {
      markdown: 'Check the types, run the tests, and run it. Only the last command uses your key.',
    },
    { lang: 'sh', code: commands },
  ];
}
