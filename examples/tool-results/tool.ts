// Tools as the rest of the course has them: any return value, and nothing from Part 1.
// #region tool
import type Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import { cap, toContent } from './tool-results.ts';

export interface Tool<Schema extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  schema: Schema;
  /** It changes nothing. Without this, a tool is taken to write. */
  readOnly?: boolean;
  /** No outsider can put words in its results. Lesson 16 reads this. */
  trusted?: boolean;
  /** Its input leaves your systems, as a URL does. Lessons 15 and 16 read this. */
  reachesOut?: boolean;
  run(
    input: z.output<Schema>,
    context: { signal: AbortSignal; callId: string },
  ): unknown;
}

/** Gives `run` the type of its schema. */
export const defineTool = <Schema extends z.ZodObject>(tool: Tool<Schema>) => tool;

/** A failure that changed nothing, with a message written for the model. */
export class ToolError extends Error {}
// #endregion

export function definitions(tools: Tool[]): Anthropic.Tool[] {
  if (new Set(tools.map(({ name }) => name)).size < tools.length) {
    throw new Error('Two tools have the same name.');
  }
  return tools.map(({ name, description, schema }) => ({
    name,
    description,
    input_schema: { ...z.toJSONSchema(schema, { io: 'input' }), type: 'object' },
  }));
}

// #region execute
/** A call to a tool that exists, with input that has passed its schema. */
export interface Call {
  id: string;
  tool: Tool;
  input: Record<string, unknown>;
}

/** Runs a call. Later lessons each wrap one of these in another. */
export type Execute = (call: Call, signal: AbortSignal) => Promise<unknown>;

export const runTool: Execute = async ({ id, tool, input }, signal) =>
  tool.run(input, { signal, callId: id });
// #endregion

function checkCall(
  { id, name, input }: Anthropic.ToolUseBlock,
  tools: Tool[],
): Call {
  const tool = tools.find((each) => each.name === name);
  if (!tool) {
    const names = tools.map((each) => each.name).join(', ');
    throw new ToolError(`There is no tool named ${name}. Use one of: ${names}.`);
  }
  // Not safeParseAsync: no time limit or cancel could reach a check that hung here.
  const parsed = tool.schema.safeParse(input);
  if (parsed.success) return { id, tool, input: parsed.data };
  throw new ToolError(
    `Fix the input and call again.\n${z.prettifyError(parsed.error)}`,
  );
}

// #region answer
export interface Answering {
  tools: Tool[];
  execute?: Execute;
  signal?: AbortSignal;
  /** Gets the errors that the model is not shown. */
  onError?(error: unknown): void;
}

/** Never throws: whatever happens, the call gets a result. */
export async function answerCall(
  block: Anthropic.ToolUseBlock,
  { tools, execute = runTool, signal, onError = console.error }: Answering,
): Promise<Anthropic.ToolResultBlockParam> {
  const result = { type: 'tool_result', tool_use_id: block.id } as const;
  try {
    const call = checkCall(block, tools);
    const value = await execute(call, signal ?? new AbortController().signal);
    return { ...result, content: toContent(value) };
  } catch (error) {
    const told = error instanceof ToolError && error.message.trim();
    try {
      if (!told || error.cause) onError(told ? error.cause : error);
    } catch {
      // A logger that fails must not leave the call without a result.
    }
    const content = cap(
      told || 'It failed unexpectedly. Do not retry; tell the user.',
    );
    return { ...result, content, is_error: true };
  }
}
// #endregion

export async function oneAtATime(
  blocks: Anthropic.ToolUseBlock[],
  options: Answering,
) {
  const results: Anthropic.ToolResultBlockParam[] = [];
  for (const block of blocks) results.push(await answerCall(block, options));
  return results;
}
