import { THREADS_BETA } from '../betas.ts';
import { MAX_DEPTH } from '../scan.ts';
import type { Explanations } from './explanation.ts';
import {
  assistant,
  conversation,
  NEWEST_MODEL,
  QUESTION,
  request,
  roundTrip,
  text,
  times,
  user,
} from './samples.ts';

const CONTINUE = { type: 'continue', previous_message_id: 'msg_a' };
const NEEDS_THREAD = 'It needs the id of a real message.';
const marked = (count: number) =>
  conversation(
    user(times(count, (n) => ({ ...text(`Part ${n}.`), cache_control: { type: 'ephemeral' } }))),
  );

export const requestExplanations = {
  'lone-surrogate': {
    title: 'A string holds half of an emoji',
    cause: 'A string was cut through the middle of an emoji or another two-unit character.',
    fix: 'Call `toWellFormed()` on any text that you have shortened.',
    failing: roundTrip({}, { content: 'Ready 🚲'.slice(0, -1) }),
    fixed: roundTrip({}, { content: 'Ready 🚲' }),
    lesson: 'tool-results',
    evidence: 'reported',
  },
  'nested-too-deep': {
    title: 'The request is nested too deeply',
    cause: `Objects or arrays are nested more than ${MAX_DEPTH} levels deep, or refer to themselves.`,
    fix: 'Flatten the data, or send it as text.',
    failing: () =>
      roundTrip({ input: times(MAX_DEPTH, String).reduce((inner) => ({ inner }), {}) })(),
    fixed: roundTrip(),
    lesson: 'tool-results',
    evidence: 'ours',
    ownWords: true,
    notLive: "The limit is this project's.",
  },
  'field-required': {
    title: 'A required field is missing',
    cause: 'A required field is missing. Every request needs `model`, `max_tokens` and `messages`.',
    fix: 'Add the field that the message names.',
    failing: request({ max_tokens: undefined }),
    fixed: request(),
    lesson: 'tool-calling',
    evidence: 'tested',
    anyField: true,
  },
  'invalid-value': {
    title: 'A field has the wrong kind of value',
    cause: 'A field holds the wrong kind of value, such as `null` where a list belongs.',
    fix: 'Leave out a field that you do not need, or give it the type that the message names.',
    failing: request({ tools: null }),
    fixed: request(),
    lesson: 'tool-calling',
    evidence: 'tested',
    anyField: true,
    alsoFailing: [request({ metadata: 'a' }), request({ max_tokens: -1 }), request({ system: 1 })],
  },
  'unknown-field': {
    title: 'A field is unknown',
    cause:
      'The API accepts no field that it does not know. Often a whole response was pushed into `messages`.',
    fix: 'Remove the field. From a response, keep only `role` and `content`.',
    failing: conversation(QUESTION, { ...assistant('Yes.'), id: 'msg_a' }, user('Thanks.')),
    fixed: conversation(QUESTION, assistant('Yes.'), user('Thanks.')),
    lesson: 'tool-calling',
    evidence: 'tested',
    anyField: true,
  },
  'unknown-type': {
    title: 'A block or setting has an unknown type',
    cause:
      'A block or setting has a `type` that the installed SDK does not list: a typo, or something newer.',
    fix: 'Check the spelling against the API reference.',
    failing: conversation(user([{ type: 'txet', text: 'Hello.' }])),
    fixed: conversation(user([text('Hello.')])),
    lesson: 'tool-calling',
    evidence: 'reported',
    severity: 'warning',
    anyField: true,
  },
  'beta-field': {
    title: 'A field needs a beta',
    cause: 'The field belongs to a beta, and the request names no beta.',
    fix: 'Send it through `client.beta.messages` with the beta in `betas`, or remove it.',
    failing: request({ context_management: { edits: [] } }),
    fixed: request(),
    lesson: 'context-and-cost',
    evidence: 'ours',
    severity: 'warning',
    ownWords: true,
  },
  'unknown-model': {
    title: 'The model is unknown',
    cause:
      'The installed SDK does not list this model. If it is misspelt or retired, the API answers 404.',
    fix: 'Use a current model id. If this one is simply new, ignore the warning.',
    failing: request({ model: 'claude-sonet-5-6' }),
    fixed: request({ model: NEWEST_MODEL }),
    lesson: 'tool-calling',
    evidence: 'confirmed',
    severity: 'warning',
  },
  'sampling-parameter': {
    title: 'The API version has no sampling parameters',
    cause: 'API version 2026-10-21, which SDK 1.x sends, has no `temperature`, `top_p` or `top_k`.',
    fix: 'Remove the field, even if it holds the old default.',
    failing: request({ temperature: 1 }),
    fixed: request(),
    lesson: 'tool-calling',
    evidence: 'confirmed',
    alsoFailing: [request({ top_p: 0.9 }), request({ top_k: 5 })],
  },
  'temperature-on-old-version': {
    title: 'The temperature is refused',
    cause:
      'Under API version 2023-06-01, `temperature` must be from 0 to 1, and models from 4.7 on refuse it.',
    fix: 'Remove `temperature`.',
    failing: request({ temperature: 2 }),
    fixed: request(),
    options: { apiVersion: '2023-06-01' },
    lesson: 'tool-calling',
    evidence: 'confirmed',
    alsoFailing: [request({ model: NEWEST_MODEL, temperature: 0.5 })],
  },
  'thread-resends-setup': {
    title: 'A thread is sent its system prompt or tools again',
    cause: 'A thread keeps the `system` and `tools` that it was created with.',
    fix: 'Leave both out of a continuation. To change them, create a new thread.',
    failing: request({ thread: CONTINUE, system: 'Be brief.' }),
    fixed: request({ thread: CONTINUE }),
    options: { betas: [THREADS_BETA] },
    lesson: 'sdk-tool-runner',
    evidence: 'confirmed',
    ownWords: true,
    notLive: NEEDS_THREAD,
  },
  'thread-history-missing': {
    title: "A thread's history cannot be checked",
    cause:
      'The request continues a thread, so the earlier messages are on the server and cannot be checked.',
    fix: 'To check the whole conversation, send it without `thread`.',
    failing: request({ thread: CONTINUE }),
    fixed: request(),
    options: { betas: [THREADS_BETA] },
    lesson: 'sdk-tool-runner',
    evidence: 'ours',
    severity: 'warning',
    ownWords: true,
    notLive: NEEDS_THREAD,
  },
  'max-tokens-too-high': {
    title: 'The limit on tokens is too high for the model',
    cause: '`max_tokens` is more than this model can write in one reply.',
    fix: 'Lower it to the limit in the message, or below.',
    failing: request({ model: 'claude-haiku-5-5', max_tokens: 128_001 }),
    fixed: request({ model: 'claude-haiku-5-5' }),
    lesson: 'stop-reasons',
    evidence: 'tested',
  },
  'too-many-cache-marks': {
    title: 'There are too many cache marks',
    cause:
      'More than four blocks carry `cache_control`, usually because a loop adds a mark each turn.',
    fix: 'Move the mark instead of adding one, or set `cache_control` once at the top level.',
    failing: marked(5),
    fixed: marked(1),
    lesson: 'context-and-cost',
    evidence: 'tested',
  },
  'prompt-too-long': {
    title: 'The prompt is too long',
    cause:
      "The request does not fit the model's context window. Offline, the count is an estimate.",
    fix: 'Cap the size of tool results, and let the server compact a long history.',
    failing: () => roundTrip({}, { content: 'job '.repeat(210_000) })(),
    fixed: roundTrip(),
    lesson: 'tool-results',
    evidence: 'confirmed',
    notLive: 'It would be costly if the API accepted it.',
  },
} satisfies Explanations;
