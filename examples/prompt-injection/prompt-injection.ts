// #region taint
import { blocksOf, type History } from '../history/history.ts';
import { withApproval } from '../safe-writes/safe-writes.ts';
import { unlessAborted } from '../timeouts/timeouts.ts';
import {
  type Call,
  type Execute,
  type Tool,
  ToolError,
} from '../tool-results/tool.ts';

// What the user and the model write. Any other block may hold an outsider's words.
const OUR_OWN = /^(text|(redacted_)?thinking|(server_)?tool_use)$/;

/** Whether the model has read words that an outsider could have written. */
export function isTainted(history: History, tools: Tool[]): boolean {
  const trusted = new Set(
    tools.filter((tool) => tool.trusted).map(({ name }) => name),
  );
  const blocks = history.flatMap(blocksOf);
  const trustedCalls = new Set(
    blocks.flatMap((block) =>
      block.type === 'tool_use' && trusted.has(block.name) ? block.id : [],
    ),
  );
  return blocks.some((block) =>
    block.type === 'tool_result'
      ? !trustedCalls.has(block.tool_use_id)
      : !OUR_OWN.test(block.type),
  );
}
// #endregion

// #region rules
/** A call, and whether an outsider may have had a say in it. */
export type GuardedCall = Call & { tainted: boolean };

export interface Guard {
  /** Says why this user may not make this call, if so. No approval overrides it. */
  forbid?(call: GuardedCall): string | undefined | Promise<string | undefined>;
  /** Asked before a write, and before a tainted call to a tool that reaches out. */
  approve?(call: GuardedCall, signal: AbortSignal): boolean | Promise<boolean>;
}
// #endregion

// #region guard
export function withGuard(
  execute: Execute,
  { forbid, approve }: Guard,
  tainted: () => boolean,
): Execute {
  const approved = withApproval(
    execute,
    (call, signal) => approve?.({ ...call, tainted: tainted() }, signal) ?? false,
    ({ tool }) => !tool.readOnly || (tool.reachesOut === true && tainted()),
  );
  return async (call, signal) => {
    let reason: string | undefined;
    try {
      const check = forbid?.({ ...call, tainted: tainted() });
      reason = await unlessAborted(Promise.resolve(check), signal);
    } catch (cause) {
      if (signal.aborted) throw new ToolError('Not run: the user cancelled.');
      throw new ToolError('Not run: the permission check failed.', { cause });
    }
    if (reason !== undefined) throw new ToolError(`Not run. ${reason}`);
    return approved(call, signal);
  };
}
// #endregion
