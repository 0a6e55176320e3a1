// #region options
import type { Client } from '@modelcontextprotocol/client';
import { type Tool, ToolError } from '../tool-results/tool.ts';
import { textOf, toValue } from './content.ts';
import { type Listed, listTools } from './list.ts';
import { plain } from './plain.ts';
import { toZod } from './schema.ts';

/** Every tool in these options goes by the name that the server gives it. */
export interface McpOptions {
  /** Your name for the server. It starts the name of each of its tools. */
  label: string;
  /** The tools that you know change nothing. The server's hints are ignored. */
  readOnly?: string[];
  /** The writes that you know have changed nothing when they report an error. */
  failsCleanly?: string[];
  /** The server is yours, and what you send it stays in your systems. */
  staysInside?: boolean;
  /** New names, for tools whose own are too long or too alike. */
  rename?: Record<string, string>;
  /** Told of each tool that is left out, and why. */
  warn?(message: string): void;
  /** Stops the listing. Each call has a signal of its own. */
  signal?: AbortSignal;
}
// #endregion

// #region names
function apiName(name: string, { label, rename = {} }: McpOptions): string {
  const chosen = (Object.hasOwn(rename, name) && rename[name]) || name;
  return `${label}__${chosen.replace(/[^\w-]/g, '_')}`;
}

function checkName(name: string, all: string[]): void {
  if (name.length > 128) throw new Error('Its name is too long. Use rename.');
  // Neither is kept: an approval written for one must not pass to the other.
  if (all.indexOf(name) !== all.lastIndexOf(name)) {
    throw new Error(`Another tool would also be ${name}. Use rename.`);
  }
}
// #endregion

// #region tool
// The agent's signal has the deadline. The MCP SDK's own would end calls at 60 s.
const LONGEST_TIMER = 2 ** 31 - 1;

function toTool(mcp: Client, listed: Listed, options: McpOptions): Tool {
  const { name, description, inputSchema } = listed;
  const readOnly = options.readOnly?.includes(name) ?? false;
  const failsCleanly = readOnly || options.failsCleanly?.includes(name);
  return {
    name: apiName(name, options),
    description: (description ?? '').toWellFormed(),
    schema: toZod(inputSchema),
    readOnly,
    reachesOut: !options.staysInside,
    async run(input, { signal }) {
      const result = await mcp.callTool(
        { name, arguments: input },
        { signal, timeout: LONGEST_TIMER },
      );
      if (!result.isError) return toValue(result);
      const words = textOf(result).trim() || 'The server gave no reason.';
      if (failsCleanly) throw new ToolError(words);
      // A ToolError would say that nothing changed, and we do not know that.
      throw new Error(plain(`${name} failed: ${words}`));
    },
  };
}
// #endregion

// #region tools
/** A connected client's tools, as the agent's. */
export async function mcpTools(mcp: Client, options: McpOptions): Promise<Tool[]> {
  const { label, readOnly = [], failsCleanly = [], rename = {} } = options;
  // With no underscore in a label, two labels can never make the same name.
  if (!/^[a-zA-Z0-9-]{1,32}$/.test(label)) {
    throw new TypeError(`The label "${label}" must be 1-32 letters, digits or -.`);
  }
  const warn = (text: string) =>
    (options.warn ?? console.warn)(plain(`${label}: ${text}`));

  const listed = await listTools(mcp, warn, options.signal);
  for (const name of [...readOnly, ...failsCleanly, ...Object.keys(rename)]) {
    if (listed.some((tool) => tool.name === name)) continue;
    warn(`Your options name ${name}, but the server has no such tool.`);
  }

  const names = listed.map(({ name }) => apiName(name, options));
  const tools = listed.flatMap((tool) => {
    try {
      checkName(apiName(tool.name, options), names);
      return toTool(mcp, tool, options);
    } catch (error) {
      const why = error instanceof Error ? error.message : error;
      warn(`${tool.name} is left out. ${why}`);
      return [];
    }
  });
  // The cache and saved thinking both need the same tools in the same order.
  return tools.sort((a, b) => (a.name < b.name ? -1 : 1));
}
// #endregion
