// #region order
import type Anthropic from '@anthropic-ai/sdk';
import { Abandoned, unlessAborted } from '../timeouts/timeouts.ts';
import {
  type Call,
  type Execute,
  type Tool,
  ToolError,
} from '../tool-results/tool.ts';

/** Whether a call can run beside others, twice, or for nothing, and do no harm. */
export function isHarmless({ name }: { name: string }, tools: Tool[]): boolean {
  const tool = tools.find((each) => each.name === name);
  return tool?.readOnly === true && !tool.reachesOut;
}

/** Neighbouring reads run together. Any other call runs alone, in its place. */
export async function inSafeOrder<Result>(
  calls: Anthropic.ToolUseBlock[],
  tools: Tool[],
  answer: (call: Anthropic.ToolUseBlock) => Promise<Result>,
): Promise<Result[]> {
  const results: Promise<Result>[] = [];
  for (const call of calls) {
    const runsAlone = !isHarmless(call, tools);
    if (runsAlone) await Promise.all(results);
    results.push(answer(call));
    if (runsAlone) await Promise.all(results);
  }
  return Promise.all(results);
}
// #endregion

// #region approval
export type Approve = (
  call: Call,
  signal: AbortSignal,
) => boolean | Promise<boolean>;

export function withApproval(
  execute: Execute,
  approve: Approve,
  needsApproval = (call: Call) => !call.tool.readOnly,
): Execute {
  return async (call, signal) => {
    if (!needsApproval(call)) return execute(call, signal);
    let answer: unknown;
    try {
      signal.throwIfAborted();
      answer = await unlessAborted(Promise.resolve(approve(call, signal)), signal);
    } catch (cause) {
      throw new ToolError(
        'Not run: no approval came.',
        signal.aborted ? {} : { cause },
      );
    }
    // Only `true` will do, so that a typed "no" does not count as a yes.
    if (answer === true) return execute(call, signal);
    throw new ToolError(
      'Not run: it was declined. Do not try another way; ask the user.',
    );
  };
}
// #endregion

// #region unknown
const UNKNOWN =
  'The outcome is unknown: it may or may not have taken effect. ' +
  'Do not repeat it. Check with a tool that reads, or tell the user.';

/** Stops a run repeating a write of unknown outcome, or overtaking an abandoned one. */
export function withLedger(execute: Execute): Execute {
  const unknown = new Set<string>();
  const stillRunning = new Set<Promise<unknown>>();

  return async (call, signal) => {
    if (call.tool.readOnly) return execute(call, signal);
    const key = keyOf(call);
    if (unknown.has(key)) throw new ToolError(`Not run again. ${UNKNOWN}`);
    if (stillRunning.size > 0) {
      throw new ToolError(
        'Not run: an earlier write may still be running. Tell the user.',
      );
    }
    try {
      return await execute(call, signal);
    } catch (error) {
      if (error instanceof Abandoned) {
        stillRunning.add(error.work);
        // A rejection proves nothing: the service may outlast an aborted request.
        error.work.then(() => stillRunning.delete(error.work)).catch(() => {});
      } else if (error instanceof ToolError) throw error;
      unknown.add(key);
      throw new ToolError(
        UNKNOWN,
        error instanceof Abandoned ? {} : { cause: error },
      );
    }
  };
}

const keyOf = ({ tool, input }: Call) =>
  JSON.stringify([tool.name, input], (_key, value) =>
    typeof value === 'bigint' ? String(value) : value,
  );
// #endregion
