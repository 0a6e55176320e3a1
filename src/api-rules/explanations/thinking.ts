import type { JsonObject } from '../json.ts';
import { readRequest } from '../request.ts';
import { sign } from '../signatures.ts';
import type { Explanations } from './explanation.ts';
import {
  assistant,
  CALL,
  NEWEST_MODEL,
  QUESTION,
  RESULT,
  request,
  roundTrip,
  user,
} from './samples.ts';

const NEEDS_SIGNATURE = 'It needs a signature that the real API issued.';

const budget = (budget_tokens: number) => ({
  max_tokens: 2048,
  thinking: { type: 'enabled', budget_tokens },
});
const withEffort = (model: string, effort: string, fields: JsonObject = {}) =>
  request({ model, output_config: { effort }, ...fields });

const THOUGHT = {
  type: 'thinking',
  thinking: '',
  signature: sign(readRequest(request()()).prompt().hash, undefined),
};
const afterThinking = (thoughts: JsonObject[], fields: JsonObject = {}) =>
  request({
    model: NEWEST_MODEL,
    messages: [QUESTION, assistant([...thoughts, CALL]), user([RESULT])],
    ...fields,
  });

export const thinkingExplanations = {
  'thinking-signature-missing': {
    title: 'A thinking block has no signature',
    cause: 'A thinking block was stored without its signature.',
    fix: 'Store blocks whole. If the signature is lost, drop the block.',
    failing: afterThinking([{ ...THOUGHT, signature: undefined }]),
    fixed: afterThinking([]),
    lesson: 'history',
    evidence: 'tested',
  },
  'thinking-signature-invalid': {
    title: "A thinking block's signature is invalid",
    cause:
      "A thinking block's signature is empty or has been changed. A hand-written stream reader may have missed `signature_delta`.",
    fix: 'Store the signature exactly as it came. If it is lost, drop the block.',
    failing: afterThinking([{ ...THOUGHT, signature: '' }]),
    fixed: afterThinking([]),
    lesson: 'history',
    evidence: 'tested',
  },
  'thinking-modified': {
    title: 'Thinking blocks were changed',
    cause: 'The thinking blocks of the latest reply were duplicated or merged.',
    fix: "Send the reply's content back once, exactly as it came.",
    failing: afterThinking([THOUGHT, THOUGHT]),
    fixed: afterThinking([THOUGHT]),
    lesson: 'history',
    evidence: 'confirmed',
    notLive: NEEDS_SIGNATURE,
  },
  'thinking-history-edited': {
    title: 'The history was edited before a thinking block',
    cause:
      'The newest models bind thinking to all that came before it, and the tools, the system prompt or an earlier message has changed since.',
    fix: 'Only append to a history. If you must edit it, drop that thinking block and all later ones.',
    failing: afterThinking([THOUGHT], { system: 'Be brief.' }),
    fixed: afterThinking([THOUGHT]),
    lesson: 'history',
    evidence: 'confirmed',
    notLive: NEEDS_SIGNATURE,
  },
  'thinking-dropped': {
    title: 'A thinking block was dropped',
    cause:
      'The assistant turn was rebuilt without its thinking block. Older reports show a 400; a recent test does not.',
    fix: "Send the reply's content back exactly as it came.",
    failing: () => ({ ...roundTrip()(), ...budget(1024) }),
    fixed: () => ({ ...afterThinking([THOUGHT])(), ...budget(1024), model: 'claude-haiku-4-5' }),
    lesson: 'history',
    evidence: 'disputed',
    severity: 'warning',
    notLive: NEEDS_SIGNATURE,
  },
  'thinking-budget-invalid': {
    title: 'The thinking budget is invalid',
    cause: '`budget_tokens` is not a whole number of at least 1,024.',
    fix: 'Raise it, and keep `max_tokens` above it.',
    failing: request(budget(500)),
    fixed: request(budget(1024)),
    lesson: 'history',
    evidence: 'tested',
  },
  'thinking-budget-too-high': {
    title: 'The thinking budget leaves no room for an answer',
    cause: 'Thinking counts towards `max_tokens`, and this budget leaves nothing for the answer.',
    fix: 'Raise `max_tokens` above the budget.',
    failing: request(budget(2048)),
    fixed: request(budget(1024)),
    lesson: 'history',
    evidence: 'reported',
  },
  'thinking-type-unsupported': {
    title: 'The model does not offer that type of thinking',
    cause:
      'This model does not offer that thinking type. The newest take no budget and cannot stop thinking.',
    fix: 'Leave `thinking` out, and steer its depth with `output_config.effort`.',
    failing: request({ model: NEWEST_MODEL, ...budget(1024) }),
    fixed: withEffort(NEWEST_MODEL, 'low'),
    lesson: 'history',
    evidence: 'confirmed',
    alsoFailing: [request({ model: 'claude-sonnet-5-5', thinking: { type: 'disabled' } })],
  },
  'adaptive-thinking-unsupported': {
    title: 'The model has no adaptive thinking',
    cause: 'The 4.5 models have no adaptive thinking.',
    fix: 'Use type `enabled` with a budget, or a newer model.',
    failing: request({ thinking: { type: 'adaptive' } }),
    fixed: request(budget(1024)),
    lesson: 'history',
    evidence: 'confirmed',
  },
  'effort-unsupported': {
    title: 'The model does not offer that effort level',
    cause: 'This model does not offer that effort level.',
    fix: 'Choose a level that the message lists.',
    failing: withEffort('claude-opus-4-6', 'xhigh'),
    fixed: withEffort('claude-opus-4-6', 'high'),
    lesson: 'context-and-cost',
    evidence: 'confirmed',
  },
  'effort-needs-thinking': {
    title: 'That effort level needs thinking',
    cause: 'This model can turn thinking off only up to effort `high`.',
    fix: 'Lower the effort, or leave `thinking` out.',
    failing: withEffort('claude-haiku-5-5', 'xhigh', { thinking: { type: 'disabled' } }),
    fixed: withEffort('claude-haiku-5-5', 'high', { thinking: { type: 'disabled' } }),
    lesson: 'context-and-cost',
    evidence: 'confirmed',
  },
} satisfies Explanations;
