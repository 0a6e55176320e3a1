import { stop } from '../../playground/session.ts';

/** Never `disabled`, which would drop the keyboard's focus when the run ends. */
export function StopButton({ isRunning }: { isRunning: boolean }) {
  return (
    <button type="button" aria-disabled={!isRunning} onClick={isRunning ? stop : undefined}>
      Stop
    </button>
  );
}
