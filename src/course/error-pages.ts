// What an error's page shows, all of it read from the rule table.
import { EVIDENCE } from '../api-rules/explanations/explanation.ts';
import { isObject } from '../api-rules/json.ts';
import { RULES, type Rule, wordingsOf } from '../api-rules/table.ts';
import { readRuleDates } from '../live-check/check-rules.ts';
import { findPage, isLesson } from './catalog.ts';

const WIDTH = 78;
const MOST_ITEMS = 6;
const LONGEST_STRING = 120;
const DEEPEST = 8;

/** JSON with short values on one line. What is too long to read is cut, with a comment that says so. */
export function showRequest(value: unknown, indent = '', used = 0): string {
  if (typeof value === 'string' && value.length > LONGEST_STRING) {
    return `${JSON.stringify(value.slice(0, 20))} /* and ${value.length - 20} more characters */`;
  }
  if (!Array.isArray(value) && !isObject(value)) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  if (indent.length > DEEPEST * 2) return `${open} /* and so on */ ${close}`;

  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const kept = entries.length > MOST_ITEMS * 2 ? entries.slice(0, 2) : entries;
  const items = kept.map(([key, item]) => {
    const label = Array.isArray(value) ? '' : `${JSON.stringify(key)}: `;
    return label + showRequest(item, `${indent}  `, label.length);
  });
  if (kept !== entries) items.push(`/* and ${entries.length - kept.length} more */`);
  const pad = Array.isArray(value) || items.length === 0 ? '' : ' ';
  const flat = `${open}${pad}${items.join(', ')}${pad}${close}`;
  if (!flat.includes('\n') && indent.length + used + flat.length <= WIDTH && indent) return flat;
  return `${open}\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}${close}`;
}

/** The numbers of the lines that `other` does not have. */
function linesNotIn(text: string, other: string): number[] {
  const bare = (line: string) => line.trim().replace(/,$/, '');
  const theirs = other.split('\n').map(bare);
  return text.split('\n').flatMap((line, index) => {
    const at = theirs.indexOf(bare(line));
    if (at >= 0) theirs.splice(at, 1);
    return at >= 0 ? [] : index + 1;
  });
}

function describeLiveCheck({ id, notLive }: Rule): string {
  const date = readRuleDates()[id]?.date;
  if (date) return `The live API agreed on ${date}.`;
  return notLive ? `It is not checked live. ${notLive}` : 'Not yet checked against the live API.';
}

export function errorPageOf(rule: Rule) {
  const [message = '', ...otherWordings] = wordingsOf(rule);
  const [failing, fixed] = [showRequest(rule.failing()), showRequest(rule.fixed())];
  const lesson = findPage(rule.lesson);
  const { apiVersion, betas = [] } = rule.options ?? {};
  return {
    message,
    otherWordings,
    failing: { code: failing, changed: linesNotIn(failing, fixed) },
    fixed: { code: fixed, changed: linesNotIn(fixed, failing) },
    headers: [
      ...(apiVersion ? [`anthropic-version: ${apiVersion}`] : []),
      ...betas.map((beta) => `anthropic-beta: ${beta}`),
    ],
    lesson: isLesson(lesson) ? lesson : undefined,
    evidence: EVIDENCE[rule.evidence],
    liveCheck: describeLiveCheck(rule),
    sameWords: RULES.filter((other) => other !== rule && firstWordingOf(other) === message),
  };
}

const firstWordings = new Map<Rule, string | undefined>();

export function firstWordingOf(rule: Rule): string | undefined {
  if (!firstWordings.has(rule)) firstWordings.set(rule, wordingsOf(rule)[0]);
  return firstWordings.get(rule);
}
