import { existsSync } from 'node:fs';
import { styleText } from 'node:util';
import { clip } from '../doctor/summary.ts';
import type { Described } from '../gauntlet/describe.ts';
import { SCENARIOS, scenarioNamed } from '../gauntlet/index.ts';
import { Referee } from './gauntlet-referee.ts';
import { printable } from './printable.ts';

function printFailure(verdict: Described): void {
  if (verdict.passed) return;
  const lines = [
    `Fault:    ${verdict.fault}`,
    `Happened: ${clip(verdict.happened, 500)}`,
    `Expected: ${verdict.expected}`,
    `Read:     /lessons/${verdict.lesson}/ on the course's site`,
    ...verdict.trace.map((line) => `| ${clip(line, 110)}`),
  ];
  console.log(
    `\n${styleText('bold', verdict.name)}\n${lines.map((line) => `  ${printable(line)}`).join('\n')}`,
  );
}

export async function gauntletCommand(
  file: string,
  { json, only }: { json?: boolean; only?: string },
) {
  if (!existsSync(file)) throw new Error(`There is no adapter at ${file}.`);
  if (only !== undefined) scenarioNamed(only);
  const names = only === undefined ? [...SCENARIOS.keys()] : [only];
  const referee = new Referee(file, only !== undefined);
  const verdicts: Described[] = [];
  for (const name of names) {
    const verdict = await referee.judge(name);
    const count = `${verdicts.push(verdict)}/${names.length}`.padStart(5);
    const mark = verdict.passed ? styleText('green', 'pass') : styleText('red', 'FAIL');
    if (!json) console.log(`${count} ${mark} ${name}`);
  }
  await referee[Symbol.asyncDispose]();

  const passed = verdicts.filter((verdict) => verdict.passed).length;
  if (passed < names.length) process.exitCode = 1;
  if (json)
    return console.log(
      JSON.stringify({ passed, total: names.length, scenarios: verdicts }, null, 2),
    );
  verdicts.forEach(printFailure);
  console.log(`\n${passed} of ${names.length} passed. The replies were scripted.`);
}
