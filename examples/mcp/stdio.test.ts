// These start real processes, so they run only in a terminal.
import { fileURLToPath } from 'node:url';
import type { Client } from '@modelcontextprotocol/client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { withServer } from './stdio.ts';

vi.setConfig({ testTimeout: 30_000 });

const file = fileURLToPath(new URL('./test-program.ts', import.meta.url));
const program = { command: process.execPath, args: [file] };

const About = z.object({ pid: z.number(), variables: z.array(z.string()) });
const about = async (mcp: Client) =>
  About.parse((await mcp.callTool({ name: 'about' })).structuredContent);

// Signal 0 only asks whether the process is there.
const expectGone = (pid: number) =>
  vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 5000);

beforeEach(() => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('the server gets the variables that you name, and not your keys', async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', 'dummy');
  vi.stubEnv('DATABASE_PASSWORD', 'dummy');
  const env = { SUPPLIER_TOKEN: 'dummy' };
  const { variables } = await withServer({ ...program, env }, about);
  expect(variables).toContain('SUPPLIER_TOKEN');
  expect(variables).not.toContain('ANTHROPIC_API_KEY');
  expect(variables).not.toContain('DATABASE_PASSWORD');
});

test('the server ends with the work, and its log is plain text', async () => {
  const { pid } = await withServer(program, about);
  await expectGone(pid);
  expect(console.error).toHaveBeenCalledWith('[server] Ready. [2J');
});

test('a server that lingers is ended, even when the work throws', async () => {
  let pid = Number.NaN;
  const work = withServer({ ...program, args: [file, '--linger'] }, async (mcp) => {
    ({ pid } = await about(mcp));
    // The next timer is the two seconds that `close` allows, so cut it short.
    const wait = setTimeout;
    vi.spyOn(globalThis, 'setTimeout').mockImplementationOnce((wake) => wait(wake));
    throw new Error('The work failed.');
  });
  await expect(work).rejects.toThrow('The work failed.');
  await expectGone(pid);
});

test.for([
  { command: `${file}.missing` },
  { command: process.execPath, args: ['-e', 'process.exit(1)'] },
])('a server that does not start is named: case %#', async (broken) => {
  await expect(withServer(broken, about)).rejects.toThrow(
    `The MCP server (${broken.command}) did not start.`,
  );
});
