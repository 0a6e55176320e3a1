import { useRef, useState } from 'preact/hooks';
import { fileNameOf, folderOf, isTestFile } from '../../playground/protocol.ts';
import { prepare } from '../../playground/session.ts';
import { useDownload } from './hooks.ts';
import { Results } from './Results.tsx';
import { StopButton } from './StopButton.tsx';
import { editsIn, useEditing, useEditor, useEdits } from './use-editor.tsx';
import { modulesUrlOf, useRun } from './use-run.ts';

interface Props {
  demo: string;
  /** Absent for a demo that takes none. */
  question?: string;
  /** The build's own run, as JSON: far smaller in the page than Astro's encoding of objects. */
  built: string;
  /** The demo's files, each with a fingerprint of its text, as JSON. */
  files: string;
  isBroken: boolean;
  folded?: boolean;
  /** `showcase` has no editor and no Live switch. `playground` starts with the editor open. */
  mode?: 'showcase' | 'playground';
}

const namesOf = (paths: string[]) => paths.map(fileNameOf).join(', ');

/** Tabs for the lesson's files that this demo uses, and its tests. The menu has the lesson's others first. */
function filesFor(folder: string, used: string[], all: string[]) {
  const isOwn = (path: string) => folderOf(path) === folder;
  const paths = all.filter((path) => !path.includes('/exercises/')).sort();
  return {
    paths: [...paths.filter(isOwn), ...paths.filter((path) => !isOwn(path))],
    tabs: [...used.filter(isOwn), ...paths.filter((path) => path.endsWith(`/${folder}.test.ts`))],
  };
}

export function Runner({ demo, question, built, files, isBroken, folded, mode }: Props) {
  const workspace = mode === 'showcase' ? mode : folderOf(demo);
  const { state, start } = useRun(() => ({
    ...JSON.parse(built),
    status: 'From a run when this page was built',
  }));
  const fingerprints: Record<string, number> = JSON.parse(files);
  const edits = useEdits(workspace, fingerprints);
  const used = Object.keys(fingerprints);
  const named = (name: string) => used.find((path) => path === `examples/${workspace}/${name}.ts`);
  const subject = named('broken') ?? named(workspace) ?? demo;
  const { isEditing, setIsEditing, revealed, reveal } = useEditing(mode === 'playground');
  const [wantsLive, setWantsLive] = useState(false);
  const [chosen, setChosen] = useState(demo);
  const { Editor, folder, waiting } = useEditor(isEditing, demo);
  const live = useDownload(wantsLive, () => import('./LivePanel.tsx'));
  const input = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [liveFault, setLiveFault] = useState('');

  const entry = isEditing ? chosen : demo;
  const isLive = wantsLive && !isTestFile(entry);
  const modulesUrl = entry === demo ? modulesUrlOf(demo) : undefined;
  const warmUp = () => void prepare(modulesUrl).catch(() => {});

  function runNow(): void {
    const args = entry === demo && input.current ? [input.current.value] : [];
    const job = { entry, args, modulesUrl, edits: editsIn(workspace) };
    try {
      if (!isLive) start(job);
      else if (live.value) start({ ...job, ...live.value.liveJob() });
      setLiveFault('');
    } catch (error) {
      setLiveFault(error instanceof Error ? error.message : String(error));
    }
  }

  /** A shortcut never spends money. It leads to the button that does. */
  const runFromKeyboard = () => (isLive ? button.current?.focus() : runNow());

  /** Runs the file if it can be run, and otherwise something that imports it. */
  function follow(path: string): void {
    const entries = folder?.entries ?? {};
    const users = [path, demo, ...Object.keys(entries).filter((key) => !key.endsWith('/app.ts'))];
    setChosen(users.find((key) => entries[key]?.includes(path)) ?? demo);
  }

  const breaks = isBroken && entry === demo;
  const action = isTestFile(entry) ? 'Run tests' : breaks ? 'Break it' : 'Run';
  return (
    <div
      class="runner not-content"
      data-phase={state.phase}
      data-broken={breaks || undefined}
      data-live={isLive || undefined}
      data-pagefind-ignore
    >
      <div class="runner-head">
        <code>{entry}</code>
        <span class="tag">
          {breaks && 'Broken on purpose · '}
          {isLive ? 'Live replies' : 'Scripted replies'}
        </span>
        {mode !== 'showcase' && (
          <span class="runner-tools needs-js">
            {mode !== 'playground' && (
              <button
                type="button"
                class="quiet"
                aria-expanded={isEditing}
                disabled={!edits}
                onClick={() => setIsEditing(!isEditing)}
              >
                Edit code
              </button>
            )}
            <button
              type="button"
              class="switch"
              role="switch"
              aria-checked={wantsLive}
              disabled={!edits}
              onClick={() => setWantsLive(!wantsLive)}
            >
              Live
            </button>
          </span>
        )}
      </div>
      {wantsLive && live.value && <live.value.LivePanel fault={liveFault} />}
      {wantsLive && live.failed && (
        <p class="runner-note">Live did not load. Check your connection, and reload.</p>
      )}
      {waiting}
      {Editor && folder && (
        <Editor
          workspace={workspace}
          sources={folder.sources}
          {...filesFor(workspace, used, Object.keys(folder.sources))}
          first={subject}
          marked={state.problem?.place}
          revealed={revealed}
          onOpen={follow}
          onRun={runFromKeyboard}
        />
      )}
      {!isEditing && edits && edits.edited.length > 0 && (
        <p class="runner-note">
          This runs with your edits to {namesOf(edits.edited)}.
          {edits.outdated.length > 0 &&
            ` The course has changed ${namesOf(edits.outdated)} since you edited it. Your version is kept.`}
        </p>
      )}
      <div class="runner-controls needs-js" onPointerEnter={warmUp} onFocusIn={warmUp}>
        {question !== undefined && (
          <input
            ref={input}
            aria-label="Question"
            defaultValue={question}
            hidden={entry !== demo}
            maxLength={500}
            autocomplete="off"
            onKeyDown={(event) =>
              event.key === 'Enter' && !event.isComposing && setTimeout(runFromKeyboard)
            }
          />
        )}
        <button ref={button} type="button" class="run" disabled={!edits} onClick={runNow}>
          {action}
          {isLive && ' live'}
        </button>
        <StopButton isRunning={state.phase === 'running'} />
      </div>
      <Results state={state} folded={folded} reveal={reveal} />
    </div>
  );
}
