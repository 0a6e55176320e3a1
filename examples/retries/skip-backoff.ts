import { onTestFinished, vi } from 'vitest';

/** For one test, the first wait before a retry passes at once. */
export function skipBackoff(): void {
  const wait = setTimeout;
  const timers = vi.spyOn(globalThis, 'setTimeout');
  timers.mockImplementation((wake, ms = 0) =>
    wait(wake, ms >= 375 && ms <= 500 ? 0 : ms),
  );
  onTestFinished(() => timers.mockRestore());
}
