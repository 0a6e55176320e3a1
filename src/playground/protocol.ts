import type { Verdict } from '../gauntlet/index.ts';
import type { TraceEvent } from '../trace/events.ts';

export interface Module {
  code: string;
  /** Each specifier's target, a path or a library, and the names that are taken from it. */
  imports: { specifier: string; target: string; names: string[]; line: number }[];
}

export type Modules = Record<string, Module>;

/** Source text by path. */
export type Sources = Record<string, string>;

/** What `/run/<folder>.json` holds. */
export interface Folder {
  sources: Sources;
  /** Each file that can be run, and the files that it imports. */
  entries: Record<string, string[]>;
}

export interface RunRequest {
  entry: string;
  args: string[];
  /** Compiled by the build, so that a run with no edits needs no compiler. */
  modules: Modules;
  edits: Sources;
  /** Where each folder's sources are, as `<sourcesUrl><folder>.json`. */
  sourcesUrl: string;
  /** Plays this scenario of the gauntlet, with the entry as its adapter. */
  scenario?: string;
  /** The key is not here: the page makes live requests on the worker's behalf. */
  live?: { model: string };
}

export interface Place {
  path: string;
  line: number;
}

export interface Problem {
  message: string;
  place?: Place;
}

export interface TestResult {
  title: string;
  failure?: Problem & { expected?: string; actual?: string; trace: TraceEvent[] };
}

export interface LiveRequest {
  body: string;
  version: string | null;
  betas: string | null;
}

/** The page's answer to a live request: the head, then each chunk, then the end. */
export type LiveMessage =
  | { status: number; headers: [string, string][] }
  | { chunk: Uint8Array }
  | { end: 'done' | 'broken' };

export type RunEvent =
  | { type: 'print'; text: string }
  | { type: 'trace'; event: TraceEvent }
  | { type: 'test'; result: TestResult }
  | { type: 'problem'; problem: Problem }
  | { type: 'verdict'; verdict: Verdict }
  /** `spoilt` says that the worker must not be used again. */
  | { type: 'exit'; failed: boolean; spoilt?: boolean }
  /** The run was ended for a reason that the reader needs to be told. */
  | { type: 'halt'; reason: string }
  /** The page's own machinery failed, not the lesson's code. */
  | { type: 'unavailable'; reason: string };

export type WorkerMessage = RunEvent | { type: 'alive' } | { type: 'fetch'; request: LiveRequest };

export const isTestFile = (path: string): boolean => path.endsWith('.test.ts');

export const folderOf = (path: string): string => path.split('/')[1] ?? '';

export const fileNameOf = (path: string): string => path.split('/').at(-1) ?? '';

/** How the route `/run/<name>.json` names a file. */
export const runNameOf = (path: string): string => path.replace(/^examples\/|\.ts$/g, '');

/** A download failed, so the fault is not in the reader's code. */
export class Unavailable extends Error {}

export function unavailable(error: unknown): never {
  throw new Unavailable(String(error));
}

export async function download<T>(url: string, fetcher = fetch): Promise<T> {
  const response = await fetcher(url);
  if (!response.ok) throw new Error(`The lesson's code gave HTTP ${response.status}.`);
  return response.json();
}
