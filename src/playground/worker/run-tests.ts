import { isTestFile, type TestResult } from '../protocol.ts';
import { evaluate } from './evaluate.ts';
import { dropPendingWork, unlessStalled } from './event-loop.ts';
import type { Program } from './link.ts';
import { toProblem } from './problems.ts';
import type { Run } from './run.ts';

function describeFailure(
  error: unknown,
  run: Run,
  show: (value: unknown) => string,
): TestResult['failure'] {
  const { showDiff, expected, actual } = Object(error);
  const problem = toProblem(error, run.edited);
  return {
    ...problem,
    message: problem.message.replace(/^AssertionError: | \/\/ Object.is equality$/g, ''),
    ...(showDiff && { expected: show(expected), actual: show(actual) }),
    trace: run.takeTrace(),
  };
}

/** Runs a test file, reporting each test as it ends. Resolves with whether all passed. */
export async function runTests(program: Program, entry: string, run: Run): Promise<boolean> {
  const { takeTests, finishTest, showValue } = await import('./vitest.ts');
  takeTests();
  await unlessStalled(evaluate(program, entry));
  const tests = takeTests();
  if (tests.length === 0 && isTestFile(entry))
    throw new Error(`${entry} has no tests that run offline.`);

  let allPassed = true;
  for (const { title, body } of tests) {
    run.takeTrace();
    const failure = await unlessStalled(Promise.resolve().then(() => body()))
      .finally(finishTest)
      .then(
        () => undefined,
        (error) => describeFailure(error, run, showValue),
      );
    dropPendingWork();
    allPassed &&= !failure;
    run.send({ type: 'test', result: { title, failure } });
  }
  return allPassed;
}
