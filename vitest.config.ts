import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// It counts the timers that a run leaves behind, so no other file's may be about.
const COUNTS_TIMERS = 'tests/gauntlet/agent-properties.test.ts';

export default defineConfig({
  // The package's own name would lead to lib/, which may be older than the source.
  resolve: { alias: { 'toolloop/testing': '/src/offline-api/index.ts' } },
  test: {
    // Some tests start Node or the compiler. This limit catches hangs; it does not judge speed.
    testTimeout: 120_000,
    // The default leaves a core idle.
    maxWorkers: availableParallelism(),
    unstubEnvs: true,
    unstubGlobals: true,
    restoreMocks: true,
    projects: [
      {
        extends: true,
        test: {
          name: 'course',
          include: ['examples/**/*.test.ts', 'tests/**/*.test.ts'],
          // These have scripts of their own: test:python, test:slow and exercise.
          exclude: ['tests/{python,slow}/**', 'examples/*/exercises/**', COUNTS_TIMERS],
          // Loading the SDK afresh for each file would take longer than the tests.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'alone', include: [COUNTS_TIMERS] } },
    ],
  },
});
