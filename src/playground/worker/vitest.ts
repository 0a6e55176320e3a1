// What `import ... from 'vitest'` gives in the page: vitest's own matchers and spies, and a small runner.
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  customMatchers,
  type ExpectStatic,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from '@vitest/expect';
import { plugins, format as pretty } from '@vitest/pretty-format';
import { fn, restoreAllMocks, spyOn } from '@vitest/spy';
import * as chai from 'chai';
import { format } from './output.ts';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

export const expect: ExpectStatic = Object.assign(
  (value: unknown, message?: string) => chai.expect(value, message),
  chai.expect,
  Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT),
  { getState: () => getState(expect) },
);
setState({}, expect);
Reflect.set(globalThis, GLOBAL_EXPECT, expect);
(chai.expect as unknown as { extend(...args: unknown[]): void }).extend(expect, customMatchers);

export const vi = { fn, spyOn };

/** A failure's expected or actual value, as vitest shows it, and on one line if it is short. */
export function showValue(value: unknown): string {
  const options = {
    plugins: [plugins.AsymmetricMatcher],
    printBasicPrototype: false,
    escapeString: false,
    maxDepth: 8,
    compareKeys: null,
  };
  const flat = pretty(value, { ...options, min: true });
  return flat.length > 76 ? pretty(value, options) : flat;
}

type Body = (...args: unknown[]) => unknown;

let collected: { title: string; body: Body }[] = [];
let cleanUps: Body[] = [];
const groups: string[] = [];

function fillTitle(title: string, row: unknown): string {
  const values = Array.isArray(row) ? [...row] : [row];
  return title
    .replace(/%[sdifjo]/g, (mark) => {
      const value = values.shift();
      return mark === '%j' ? JSON.stringify(value) : mark === '%o' ? format(value) : String(value);
    })
    .replace(/\$(\w+)/g, (mark, name) => (name in Object(row) ? format(Object(row)[name]) : mark));
}

function withTables(define: (title: string, body: Body) => void) {
  const table = (spread: boolean) => (rows: unknown[]) => (title: string, body: Body) => {
    for (const row of rows) {
      const args = spread && Array.isArray(row) ? row : [row];
      define(fillTitle(title, row), () => body(...args));
    }
  };
  const runIf = (condition: unknown) => (condition ? define : () => {});
  return Object.assign(define, { for: table(false), each: table(true), runIf });
}

export const test = withTables((title, body) => {
  collected.push({ title: [...groups, title].join(' '), body });
});
export const it = test;

export const describe = withTables((title, body) => {
  groups.push(title);
  try {
    body();
  } finally {
    groups.pop();
  }
});

export const onTestFinished = (cleanUp: Body) => void cleanUps.unshift(cleanUp);

/** The tests defined since this was last called. */
export function takeTests() {
  const taken = collected;
  collected = [];
  return taken;
}

export async function finishTest(): Promise<void> {
  const due = cleanUps;
  cleanUps = [];
  restoreAllMocks();
  for (const cleanUp of due) await cleanUp();
}
