import { fingerprint } from './fingerprint.ts';
import type { JsonObject } from './json.ts';
import type { Prompt } from './prompt.ts';
import { type Block, isThinking } from './turns.ts';

// An offline signature carries what it is bound to, so it can be verified with no state, and a
// saved conversation still verifies in a later process. Real signatures are opaque to us.
const MARK = 'offline';

export const signatureOf = (block: JsonObject): unknown => block.signature ?? block.data;

/** The mark is at both ends, so that damage to one does not make a signature look foreign. */
export const isOfflineSignature = (signature: unknown): signature is string =>
  typeof signature === 'string' && (signature.startsWith(MARK) || signature.endsWith(MARK));

function seal(bound: number[]): string {
  return [MARK, ...[...bound, fingerprint(bound)].map((hash) => hash.toString(36)), MARK].join('/');
}

/** Binds a thinking block to the prompt before it and to the previous thinking block. */
export const sign = (promptHash: number, previousSignature: unknown): string =>
  seal([promptHash, fingerprint(previousSignature)]);

// Every request in a run carries all the signatures before it.
const opened = new Map<string, { promptHash?: number; previous?: number }>();
const MOST_REMEMBERED = 5000;

function open(signature: string) {
  const known = opened.get(signature);
  if (known) return known;
  const bound = signature
    .split('/', 3)
    .slice(1)
    .map((part) => Number.parseInt(part, 36));
  if (seal(bound) !== signature) return undefined;
  if (opened.size >= MOST_REMEMBERED) opened.clear();
  const binding = { promptHash: bound[0], previous: bound[1] };
  opened.set(signature, binding);
  return binding;
}

export function isDamaged(signature: unknown): boolean {
  return signature === '' || (isOfflineSignature(signature) && !open(signature));
}

/** The first offline thinking block whose conversation is no longer the one it was signed in. */
export function findUnboundThinking({ prefixes }: Prompt): Block | undefined {
  let previousSignature: unknown;
  for (const { hash, last, block } of prefixes) {
    if (!block || !isThinking(last)) continue;
    const signature = signatureOf(last);
    const bound = isOfflineSignature(signature) && open(signature);
    if (bound && bound.promptHash !== hash) return block;
    // The oldest blocks may be dropped, but not one between two that are kept.
    if (bound && previousSignature && bound.previous !== fingerprint(previousSignature)) {
      return block;
    }
    previousSignature = signature;
  }
  return undefined;
}
