import type { EditorState } from '@codemirror/state';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fingerprint } from '../../api-rules/fingerprint.ts';
import { fileNameOf, type Place, type Sources } from '../../playground/protocol.ts';
import { onProgress, progress } from '../../progress/browser.ts';
import {
  canUndoReset,
  editId,
  REMOVED_KEY,
  resetEdit,
  saveEdit,
  undoReset,
} from '../../progress/edits.ts';
import { createFile, EditorView, goToLine, mark, showText } from './code-mirror.ts';
import { FileTabs } from './FileTabs.tsx';

interface Props {
  workspace: string;
  sources: Sources;
  paths: string[];
  /** Those that get a tab. The rest go in a menu. Defaults to all of them. */
  tabs?: string[];
  /** Defaults to all of them. */
  editable?: string[];
  first: string;
  /** Where the last run went wrong. */
  marked?: Place;
  /** Each new value moves the cursor there. */
  revealed?: Place;
  onOpen?(path: string): void;
  onRun(): void;
}

/** The store is the one copy of an edit. The view follows it, and so does any other tab's. */
export function Editor(props: Props) {
  const { workspace, sources, paths, editable = paths, first, marked, revealed } = props;
  const [open, setOpen] = useState(first);
  const [, redraw] = useState({});
  const host = useRef<HTMLDivElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  const [view] = useState(() => new EditorView());
  const [files] = useState(() => new Map<string, EditorState>());
  const latest = useRef(props);
  latest.current = props;

  const id = editId(workspace, open);
  const original = sources[open] ?? '';
  const edit = progress.read('edit', id);
  const storedText = () => progress.read('edit', id)?.text ?? original;

  useLayoutEffect(() => {
    host.current?.append(view.dom);
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const options = {
      label: `Code of ${fileNameOf(open)}`,
      text: storedText(),
      readOnly: !editable.includes(open),
      onRun() {
        latest.current.onRun();
        // The result appears below the editor, which may be off the screen.
        foot.current?.scrollIntoView({ block: 'nearest' });
      },
      onChange(before: string, after: string) {
        saveEdit(progress, id, { original, before, after });
      },
    };
    view.setState(files.get(open) ?? createFile(options));
    const stopFollowing = onProgress(() => {
      showText(view, storedText());
      redraw({});
    });
    return () => {
      stopFollowing();
      files.set(open, view.state);
    };
  }, [open]);

  useEffect(() => mark(view, marked?.path === open ? marked.line : undefined), [marked, open]);

  const pending = useRef<Place>();
  useEffect(() => {
    if (!revealed || !paths.includes(revealed.path)) return;
    pending.current = revealed;
    setOpen(revealed.path);
    redraw({});
  }, [revealed]);
  useEffect(() => {
    if (pending.current?.path !== open) return;
    goToLine(view, pending.current.line);
    pending.current = undefined;
  });

  const canUndo = !edit && canUndoReset(progress, id);

  return (
    <div class="editor">
      <FileTabs
        paths={paths}
        tabs={props.tabs ?? paths}
        open={open}
        edited={progress.list('edit', editId(workspace, '')).map(([path]) => path)}
        onOpen={(path) => {
          setOpen(path);
          props.onOpen?.(path);
        }}
      />
      {edit && edit.base !== fingerprint(original) && (
        <p class="runner-note">
          The course has changed this file since you edited it. Your version is kept, and Reset
          gives you the new one.{' '}
          <button
            type="button"
            class="quiet"
            onClick={() => progress.write('edit', id, { ...edit, base: fingerprint(original) })}
          >
            Keep mine
          </button>
        </p>
      )}
      {edit?.text.includes(REMOVED_KEY) && (
        <p class="runner-note" role="alert">
          An API key was taken out of this file, because edits are saved. Give it to Live instead.
        </p>
      )}
      <div ref={host} />
      <div class="editor-foot" ref={foot}>
        <span>
          {editable.includes(open)
            ? 'Ctrl/⌘+Enter runs. Tab leaves the editor.'
            : 'This file is read-only.'}
        </span>
        <button
          type="button"
          class="quiet"
          aria-disabled={!edit && !canUndo}
          onClick={() => (canUndo ? undoReset(progress, id, original) : resetEdit(progress, id))}
        >
          {canUndo ? 'Undo reset' : 'Reset file'}
        </button>
      </div>
    </div>
  );
}
