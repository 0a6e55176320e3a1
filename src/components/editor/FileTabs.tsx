import { fileNameOf } from '../../playground/protocol.ts';

interface Props {
  paths: string[];
  tabs: string[];
  open: string;
  edited: string[];
  onOpen(path: string): void;
}

export function FileTabs({ paths, tabs, open, edited, onOpen }: Props) {
  const hasTab = (path: string) => tabs.includes(path);
  const others = paths.filter((path) => !hasTab(path));
  return (
    <fieldset class="file-tabs" aria-label="Files">
      {tabs.map((path) => (
        <button key={path} type="button" aria-pressed={path === open} onClick={() => onOpen(path)}>
          {fileNameOf(path)}
          {edited.includes(path) && (
            <span class="edited">
              <span class="sr-only"> (edited)</span>
            </span>
          )}
        </button>
      ))}
      {others.length > 0 && (
        <select
          aria-label="More files"
          data-open={!hasTab(open) || undefined}
          value={hasTab(open) ? '' : open}
          onChange={(event) => onOpen(event.currentTarget.value || open)}
        >
          <option value="">More files…</option>
          {others.map((path) => (
            <option key={path} value={path}>
              {path.replace('examples/', '')}
              {edited.includes(path) && ' (edited)'}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  );
}
