const LONGEST_SHOWN_WHOLE = { lines: 50, characters: 5000 };

const isTableRow = (line: string) => line.length < 120 && /\S {2,}\S+ {2,}\S/.test(line);

/** What a run printed. Prose wraps, but a table's rows keep their columns. */
export function Output({ text }: { text: string }) {
  const lines = text.split('\n', LONGEST_SHOWN_WHOLE.lines + 1);
  const isLong =
    lines.length > LONGEST_SHOWN_WHOLE.lines || text.length > LONGEST_SHOWN_WHOLE.characters;
  const hasTable = !isLong && lines.some(isTableRow);
  // It scrolls only if it has a tab stop, so the keyboard can always reach all of it.
  return (
    <pre
      class="output"
      data-long={isLong || undefined}
      tabIndex={isLong || hasTable ? 0 : undefined}
    >
      <samp>
        {hasTable
          ? lines.map((line, at) => [at > 0 && '\n', isTableRow(line) ? <span>{line}</span> : line])
          : text}
      </samp>
    </pre>
  );
}
