import { groupBy } from '../api-rules/group-by.ts';
import type { Finding } from '../api-rules/index.ts';
import { asArray, type JsonObject } from '../api-rules/json.ts';
import { type Rule, ruleNamed } from '../api-rules/table.ts';
import type { Change } from './draft.ts';
import { examine, isError } from './examine.ts';
import { matchError } from './match-error.ts';
import { adviseOn } from './other-errors.ts';
import { type Input, readInput, Unreadable, writeInput } from './read-input.ts';
import { type Blocker, repair } from './repair.ts';

export interface Explained {
  rule: string;
  title: string;
  severity: Finding['severity'];
  cause: string;
  fix: string;
  /** The slug of the lesson that teaches it. */
  lesson: string;
}

export interface Diagnosis {
  form: Input['form'];
  hasErrors: boolean;
  findings: Finding[];
  /** One for each rule that was found, errors first. */
  explanations: Explained[];
  /** For an error that is not about the request's content. */
  advice?: string;
  messages: unknown[];
  repair?:
    | { repairable: true; changes: Change[]; text: string }
    | { repairable: false; blockedBy: Blocker[] };
}

const explain = (
  { id, title, cause, fix, lesson }: Rule,
  severity: Explained['severity'],
): Explained => ({
  rule: id,
  title,
  severity,
  cause,
  fix,
  lesson,
});

function diagnoseError(text: string): Diagnosis {
  const explanations = matchError(text).map((rule) => explain(rule, 'error'));
  const advice = explanations.length === 0 ? adviseOn(text) : undefined;
  if (explanations.length === 0 && !advice) {
    throw new Unreadable(
      'This is not JSON, and not an API error that the doctor knows. Give it the request itself, starting at its { or [.',
    );
  }
  return { form: 'error', hasErrors: true, findings: [], explanations, advice, messages: [] };
}

function diagnoseBody(form: Input['form'], body: JsonObject): Diagnosis {
  const findings = examine(body);
  const explanations = [...groupBy(findings, ({ rule }) => rule)].flatMap(([id, found]) => {
    const rule = ruleNamed(id);
    return rule ? explain(rule, found.some(isError) ? 'error' : 'warning') : [];
  });
  const result = repair(body, { isRequest: form === 'request', found: findings });
  return {
    form,
    hasErrors: findings.some(isError),
    findings,
    explanations,
    messages: asArray(body.messages),
    repair: result.repairable
      ? { repairable: true, changes: result.changes, text: writeInput(form, result.body) }
      : result,
  };
}

/** Throws Unreadable for input that it can make nothing of. */
export function diagnose(text: string): Diagnosis {
  const input = readInput(text);
  return input.form === 'error' ? diagnoseError(input.text) : diagnoseBody(input.form, input.body);
}
