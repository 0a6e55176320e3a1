import { type Bar, describeTimeline, type Timeline } from '../../trace/timeline.ts';

const LANES = [
  ['model', 'Model'],
  ['code', 'Your code'],
  ['tool', 'Tools'],
] as const;

// A short run is not stretched, so that two runs on a page can be compared.
const LEAST_WIDTH = 22;
const WIDTH_OF_A_PHONE = 34;

const describeMs = (ms: number) =>
  ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;

/** `position` is the moment being stepped through. Later bars are dimmed. */
export function Lanes({ timeline, position }: { timeline: Timeline; position?: number }) {
  const { bars, ms, isSimulated } = timeline;
  const width = Math.max(LEAST_WIDTH, timeline.width);
  const share = (units: number) => `${((units / width) * 100).toFixed(2)}%`;
  const request = bars.filter(({ lane }) => lane === 'model')[(position ?? -1) >> 1];
  const cursor = request && ((position ?? 0) % 2 === 1 ? request.to : request.from);
  const mayScroll = width > WIDTH_OF_A_PHONE || bars.some(({ row }) => row > 8);
  const drawBar = (bar: Bar) => (
    <span
      class="bar"
      key={`${bar.row} ${bar.from}`}
      title={bar.inferred ? `${bar.label} (not timed)` : bar.label}
      style={{ left: share(bar.from), width: share(bar.to - bar.from), '--row': bar.row }}
      data-failed={bar.failed || undefined}
      data-inferred={bar.inferred}
      data-unfinished={bar.unfinished}
      data-later={(cursor !== undefined && bar.from >= cursor) || undefined}
    >
      {bar.lane === 'tool' && <span>{bar.label}</span>}
      {bar.lane === 'model' && (
        <span>
          <span class="word">request </span>
          {bar.label.split(' ')[1]}
        </span>
      )}
      {bar.lane !== 'code' && bar.ms >= 20 && <i>{describeMs(bar.ms)}</i>}
    </span>
  );

  return (
    <div class="timeline">
      <div class="lanes-scroll" tabIndex={mayScroll ? 0 : undefined}>
        <div class="lanes" aria-hidden="true" style={{ '--units': Math.round(width) }}>
          {LANES.map(([lane, name]) => {
            const own = bars.filter((bar) => bar.lane === lane);
            const rows = own.reduce((most, { row }) => Math.max(most, row + 1), 1);
            return (
              <div class="lane" key={lane} data-lane={lane} style={{ '--rows': rows }}>
                <b>{name}</b>
                <div class="track">
                  {own.map(drawBar)}
                  {cursor !== undefined && <span class="cursor" style={{ left: share(cursor) }} />}
                </div>
              </div>
            );
          })}
        </div>
        <ol class="sr-only" aria-label="Timeline">
          {describeTimeline(timeline).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
      </div>
      <p class="axis">
        Time runs left to right, and short steps are widened.
        {ms >= 1 && ` It took ${describeMs(ms)}${isSimulated ? ', with simulated waits' : ''}.`}
        {bars.some(({ inferred }) => inferred) && ' A dashed bar was not timed.'}
      </p>
    </div>
  );
}
