// Instructions that every lesson repeats, written once for the page and the Markdown.
import { LIVE_REQUEST_CAP } from '../live-check/limits.ts';
import { isLesson, type Lesson, type Page } from './catalog.ts';
import { type Language, languagesOf } from './languages.ts';
import { startProject, useInProject } from './own-project.ts';

export type Piece =
  | { markdown: string }
  | { code: string; lang: string; title?: string; folded?: boolean }
  | { path: string };

const script = (name: string, language: Language) =>
  language === 'python' ? `npm run ${name}:python` : `npm run ${name}`;

function runLive({ slug, lesson }: Lesson, language: Language): Piece[] {
  const demo = `${script('lesson', language)} ${slug}`;
  return [
    {
      markdown:
        'In [a clone](/setup/#in-a-clone) with your key in `.env`, `LEARN_LIVE=1` sends the same demo to the real API. This costs money.',
    },
    { lang: 'sh', title: 'bash', code: `LEARN_LIVE=1 ${demo}` },
    {
      lang: 'powershell',
      title: 'PowerShell',
      code: `$env:LEARN_LIVE = '1'\n${demo}\nRemove-Item Env:LEARN_LIVE`,
    },
    {
      markdown: `\`npm run check:live -- ${slug} --language ${language}\` runs the lesson's live test, which makes about ${lesson.liveRequests} requests. It is stopped at ${LIVE_REQUEST_CAP}. Only a pass gives the lesson a new "Last checked" date.`,
    },
  ];
}

const LESSON_SECTIONS = {
  'own-project': ({ slug }, language) => useInProject(slug, language),
  'run-live': runLive,
  'run-tests': ({ slug }, language) => [
    { lang: 'sh', code: `${script('test', language)} examples/${slug}` },
  ],
} satisfies Record<string, (lesson: Lesson, language: Language) => Piece[]>;

export type Task = keyof typeof LESSON_SECTIONS | 'start-project';

export const TASKS = [...Object.keys(LESSON_SECTIONS), 'start-project'] as Task[];

export function instructionsFor(task: Task, page: Page | undefined) {
  if (task === 'start-project') {
    return languagesOf('shared').map((language) => ({ language, pieces: startProject(language) }));
  }
  if (!isLesson(page)) throw new Error(`The instructions for ${task} belong in a lesson.`);
  return languagesOf(page.slug).map((language) => ({
    language,
    pieces: LESSON_SECTIONS[task](page, language) as Piece[],
  }));
}
