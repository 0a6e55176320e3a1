import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { scratch } from './scratch.ts';
import { testCommand } from './test-command.ts';

const never = new AbortController().signal;

// These need signals and process groups.
describe.skipIf(process.platform === 'win32')('the test command', () => {
  const run = (code: string, ...args: string[]) =>
    testCommand([process.execPath, '-e', code, ...args], scratch().project).run(
      never,
    );

  test('has no shell, and none of your secrets', async () => {
    vi.stubEnv('ANTHROPIC_API_KEY', 'dummy');
    vi.stubEnv('SUPPLIER_PASSWORD', 'dummy');
    const code = 'console.log(process.argv[1], Object.keys(process.env).join())';
    const output = await run(code, '$HOME; echo *');
    expect(output).toContain('$HOME; echo * ');
    expect(output).not.toMatch(/ANTHROPIC|SUPPLIER/);
  });

  test('keeps both ends of a flood', async () => {
    const output = await run(`console.log('first' + '.'.repeat(5e6) + 'last')`);
    expect(output).toMatch(/^Exit code 0\.\nfirst.*left out.*last\n$/s);
    expect(output.length).toBeLessThan(17_000);
  });

  test('says so if its program is missing', async () => {
    const { project } = scratch();
    const tests = testCommand([join(project, 'missing')], project);
    await expect(tests.run(never)).rejects.toThrow('not found');
  });

  test.for(['limit', 'cancel', 'exit'])(
    'ends its children at the %s',
    async (end) => {
      const { project } = scratch();
      const beats = join(project, 'beats');
      const child = `process.on('SIGTERM', () => {}); setTimeout(process.exit, 30000);
      setInterval(() => { fs.appendFileSync('beats', '.'); process.send(1, () => {}) }, 10)`;
      const parent = `child_process
      .spawn(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: [0, 1, 2, 'ipc'] })
      .on('message', () => ${end === 'exit'} && process.exit())`;
      const turn = new AbortController();
      const tests = testCommand([process.execPath, '-e', parent], project, 60_000);
      const timers = vi.spyOn(globalThis, 'setTimeout');
      const running = tests.run(turn.signal);
      const [expire] = timers.mock.calls.find(([, ms]) => ms === 60_000) ?? [];
      timers.mockRestore();
      await vi.waitFor(() => expect(existsSync(beats)).toBe(true), 60_000);
      if (end === 'cancel') turn.abort();
      if (end === 'limit') expire?.();
      expect((await running).includes('time limit')).toBe(end === 'limit');

      const before = readFileSync(beats, 'utf8');
      await sleep(300);
      expect(readFileSync(beats, 'utf8')).toBe(before);
    },
  );
});
