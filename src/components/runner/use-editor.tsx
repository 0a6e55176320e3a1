import { useState } from 'preact/hooks';
import { download, type Folder, folderOf, type Place } from '../../playground/protocol.ts';
import { prepare } from '../../playground/session.ts';
import { progress } from '../../progress/browser.ts';
import { href } from '../site.ts';
import { useDownload, useProgress } from './hooks.ts';

export const editsIn = (workspace: string) =>
  Object.fromEntries(
    progress.list('edit', `${workspace}:`).map(([path, { text }]) => [path, text]),
  );

/** Which of `fingerprints`' files the reader has edited, and which have changed under their edit. */
export function useEdits(workspace: string, fingerprints: Record<string, number>) {
  return useProgress(() => {
    const edits = progress.list('edit', `${workspace}:`).filter(([path]) => path in fingerprints);
    return {
      edited: edits.map(([path]) => path),
      outdated: edits.flatMap(([path, { base }]) => (base === fingerprints[path] ? [] : path)),
    };
  });
}

/** Whether the editor is open. `reveal` opens it at a place. */
export function useEditing(startsOpen: boolean) {
  const [isEditing, setIsEditing] = useState(startsOpen);
  const [revealed, setRevealed] = useState<Place>();
  function reveal(place: Place): void {
    setIsEditing(true);
    setRevealed(place);
  }
  return { isEditing, setIsEditing, revealed, reveal };
}

/** The editor and a folder's sources, downloaded when first opened. */
export function useEditor(isOpen: boolean, entry: string) {
  const { value, failed } = useDownload(isOpen, async () => {
    prepare();
    const [{ Editor }, folder] = await Promise.all([
      import('../editor/Editor.tsx'),
      download<Folder>(href(`/run/${folderOf(entry)}.json`)),
    ]);
    return { Editor, folder };
  });
  const waiting = isOpen && !value && (
    <p class="runner-note" role="alert">
      {failed
        ? 'The editor did not load. Check your connection, and reload.'
        : 'Loading the editor…'}
    </p>
  );
  return { ...(isOpen && value), waiting };
}
