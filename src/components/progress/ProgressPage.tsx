import { useRef, useState } from 'preact/hooks';
import { progress } from '../../progress/browser.ts';
import { keyOf, PREFIX } from '../../progress/records.ts';
import { type Goals, scoreOf } from '../../progress/score.ts';
import { importProgress, MAX_IMPORT_BYTES } from '../../progress/transfer.ts';
import { countOf } from '../../trace/steps.ts';
import { useProgress } from '../runner/hooks.ts';
import { saveProgressFile } from './save-file.ts';

interface Props {
  pages: (Goals & { label: string; url: string })[];
}

async function importFile(file: File): Promise<string> {
  if (file.size > MAX_IMPORT_BYTES) return 'That file is over 10 MB, which no export is.';
  try {
    const { added, setAside } = importProgress(progress, await file.text());
    const kept =
      setAside > 0 ? ` ${setAside} could not be merged, and can be found under Set aside.` : '';
    return `Imported ${countOf(added, 'record')}.${kept}`;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

type Text = { key: string; label: string; text: string };

function Texts(props: {
  title: string;
  about: string;
  texts?: Text[];
  onDelete(text: Text): void;
}) {
  const { title, about, texts = [], onDelete } = props;
  if (texts.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <p>{about}</p>
      {texts.map(({ key, label, text }) => (
        <details key={key} class="kept-text">
          <summary>{label}</summary>
          <pre>{text}</pre>
          <button type="button" class="button" onClick={() => onDelete({ key, label, text })}>
            Delete
          </button>
        </details>
      ))}
    </>
  );
}

/** The workspace and the file, without saying the same folders twice. */
function labelOf(key: string): string {
  const [workspace = '', path] = key.replace(`${PREFIX}edit:`, '').split(':examples/');
  if (path === undefined) return workspace;
  return `${workspace}: ${path.replace('/exercises/', '/').replace(`${workspace}/`, '')}`;
}

export function ProgressPage({ pages }: Props) {
  const [message, setMessage] = useState('');
  const status = useRef<HTMLSpanElement>(null);
  const state = useProgress(() => ({
    scores: pages.map((page) => scoreOf(progress, page)),
    edits: progress
      .list('edit')
      .map(([id, { text }]) => ({ key: keyOf('edit', id), label: labelOf(id), text })),
    aside: [
      ...progress
        .list('aside')
        .map(([id, { from, text }]) => ({ key: keyOf('aside', id), label: labelOf(from), text })),
      ...progress.damagedKeys().map((key) => ({ key, label: key, text: progress.raw(key) ?? '' })),
    ],
  }));

  function remove({ key, label }: Text): void {
    if (!confirm(`Delete ${label} for good?`)) return;
    progress.remove(key);
    setMessage(`Deleted ${label}.`);
    // The button that had the focus is going.
    status.current?.focus();
  }

  return (
    <div class="progress-page">
      <p class="progress-actions not-content">
        <button type="button" class="button" disabled={!state} onClick={saveProgressFile}>
          Export
        </button>
        <label class="button">
          Import
          <input
            type="file"
            class="sr-only"
            accept=".json"
            disabled={!state}
            onChange={async ({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (file) setMessage(await importFile(file));
              currentTarget.value = '';
            }}
          />
        </label>
        <span role="status" tabIndex={-1} ref={status}>
          {message}
        </span>
      </p>
      <table>
        <thead>
          <tr>
            <th>Page</th>
            <th>Exercises</th>
            <th>Questions</th>
            <th>First try</th>
          </tr>
        </thead>
        <tbody>
          {pages.map(({ label, url, exercises, questions }, index) => {
            const { passed = 0, solved = 0, firstTry = 0 } = state?.scores[index] ?? {};
            return (
              <tr key={url}>
                <td>
                  <a href={url}>{label}</a>
                </td>
                <td>{exercises > 0 ? `${passed} of ${exercises}` : 'None'}</td>
                <td>
                  {solved} of {questions}
                </td>
                <td>{firstTry}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Texts
        title="Your edits"
        about="Each is listed with the lesson or exercise that it belongs to."
        texts={state?.edits}
        onDelete={remove}
      />
      <Texts
        title="Set aside"
        about="These were reset, clashed with another tab or an import, or could not be read. They stay here until you delete them."
        texts={state?.aside}
        onDelete={remove}
      />
    </div>
  );
}
