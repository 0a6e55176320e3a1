import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { prepare } from '../../playground/session.ts';
import { progress } from '../../progress/browser.ts';
import { useProgress } from './hooks.ts';
import { Results } from './Results.tsx';
import { StopButton } from './StopButton.tsx';
import { editsIn, useEditing, useEditor } from './use-editor.tsx';
import { modulesUrlOf, useRun } from './use-run.ts';

interface Props {
  id: string;
  starter: string;
  tests: string;
  /** The starter, highlighted by the build. It stands in until the editor is wanted. */
  children: ComponentChildren;
}

export function Grader({ id, starter, tests, children }: Props) {
  const { state, start } = useRun(() => ({}));
  const saved = useProgress(() => ({
    isPassed: Boolean(progress.read('exercise', id)?.passed),
    isStarted: starter in editsIn(id),
  }));
  const { isEditing, setIsEditing, revealed, reveal } = useEditing(false);
  const { Editor, folder, waiting } = useEditor(isEditing, starter);
  const modulesUrl = modulesUrlOf(tests);

  useEffect(() => void (saved?.isStarted && setIsEditing(true)), [saved?.isStarted]);
  const warmUp = () => void prepare(modulesUrl).catch(() => {});

  const check = () =>
    start({ entry: tests, args: [], modulesUrl, edits: editsIn(id) }, ({ phase }) => {
      if (phase === 'passed') progress.write('exercise', id, { passed: true });
    });

  const failed = state.tests.filter(({ failure }) => failure).length;
  const failures = state.tests.flatMap(({ failure }) => failure?.place ?? []);
  return (
    <div class="runner grader" data-phase={state.phase} data-pagefind-ignore onFocusIn={warmUp}>
      <div hidden={Boolean(Editor)}>{children}</div>
      <div class="not-content">
        {waiting}
        {Editor && folder && (
          <Editor
            workspace={id}
            sources={folder.sources}
            paths={[starter, tests]}
            editable={[starter]}
            first={starter}
            marked={state.problem?.place ?? failures.find(({ path }) => path === starter)}
            revealed={revealed}
            onRun={check}
          />
        )}
        <div class="runner-controls needs-js">
          {!isEditing && (
            <button
              type="button"
              class="run"
              disabled={!saved}
              onClick={() => reveal({ path: starter, line: 0 })}
            >
              Start
            </button>
          )}
          <button
            type="button"
            class={isEditing ? 'run check' : 'check'}
            disabled={!saved}
            onClick={check}
          >
            Check
          </button>
          <StopButton isRunning={state.phase === 'running'} />
          {state.phase === 'failed' && failed > 0 && <span class="failing">{failed} failing</span>}
          {saved?.isPassed && <span class="solved">Solved</span>}
        </div>
        <Results state={state} reveal={reveal} />
      </div>
    </div>
  );
}
