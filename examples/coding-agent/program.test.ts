import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { offlineApi } from '../shared/offline.ts';
import { runProgram } from './program.ts';
import { SAMPLE } from './sample.ts';
import { scratch } from './scratch.ts';

const CLI = fileURLToPath(new URL('./cli.ts', import.meta.url));
const until = (check: () => void) =>
  vi.waitFor(check, { timeout: 60_000, interval: 5 });

// These need signals.
describe.skipIf(process.platform === 'win32')('the program', () => {
  function start(home: string, ...args: string[]) {
    const env = {
      HOME: home,
      PATH: dirname(process.execPath),
      // Most of a start goes on compiling.
      NODE_COMPILE_CACHE: join(tmpdir(), 'node-compile-cache'),
    };
    const child = spawn(process.execPath, [CLI, ...args], { env });
    onTestFinished(() => void child.kill());
    const closed = once(child, 'close');
    let output = '';
    let seen = 0;
    for (const pipe of [child.stdout, child.stderr]) {
      pipe.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    }
    async function waitFor(text: string) {
      await until(() => expect(output.slice(seen)).toContain(text));
      seen = output.indexOf(text, seen) + text.length;
    }
    async function answer(prompt: string, line: string) {
      await waitFor(prompt);
      child.stdin.write(`${line}\n`);
    }
    async function end(input = '') {
      child.stdin.end(input);
      return { code: (await closed)[0], output };
    }
    return { child, waitFor, answer, end };
  }

  test('cancels at a question, repairs, and resumes', async () => {
    const { project, outside: home } = scratch();
    const folder = join(project, 'quotes');
    const first = start(home, folder, '--sample');
    await first.answer('You: ', 'Show prices in dollars.');
    await first.waitFor('[y/N] ');
    first.child.kill('SIGINT');
    await first.waitFor('Cancelled');
    await first.answer('You: ', 'Fix the failing test.');
    for (let asked = 0; asked < 3; asked++) await first.answer('[y/N] ', 'y');
    await first.waitFor('You: ');
    expect(await first.end()).toEqual({
      code: 0,
      output: expect.stringMatching(/scripted.*Exit code 1.*Exit code 0/s),
    });
    expect(readFileSync(join(folder, 'quote.js'), 'utf8')).toContain('£');

    const second = await start(home, folder, '--resume').end('What did I ask?\n');
    expect(second.output).toContain('You asked: Show prices in dollars.');
  });

  test('takes no yes that came before the question', async () => {
    const { project, outside: home } = scratch();
    const folder = join(project, 'quotes');
    const program = start(home, folder, '--sample');
    expect((await program.end('Use dollars.\ny\n')).output).toContain('declined');
    expect(readFileSync(join(folder, 'quote.js'), 'utf8')).toBe(SAMPLE['quote.js']);
  });
});

test.for([
  [['--help'], undefined, 'not a sandbox'],
  [['/missing'], 1, 'There is no folder'],
  [['', 'npm', 'test'], 1, 'goes after --'],
  [['', '--sample'], 1, 'needs a new folder'],
  [['', '--resume'], 1, 'no saved conversation'],
  [['', '--timeout', 'soon'], 1, 'number of seconds'],
] as const)('explains %j', async ([[first, ...rest], code, message]) => {
  const { project, outside: home } = scratch();
  const print = vi.spyOn(console, code ? 'error' : 'log').mockReturnValue();
  const { argv } = process;
  onTestFinished(() => {
    Object.assign(process, { argv, exitCode: undefined });
    vi.unstubAllEnvs();
  });
  vi.stubEnv('HOME', home).stubEnv('USERPROFILE', home);
  process.argv = [
    'node',
    CLI,
    first === '--help' ? first : project + first,
    ...rest,
  ];

  await runProgram(() => offlineApi([]).client);

  expect(process.exitCode).toBe(code);
  expect(print).toHaveBeenCalledWith(expect.stringContaining(message));
});
