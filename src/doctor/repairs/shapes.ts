// Values of the wrong shape.
import { asArray, asObject, isObject, parseObject } from '../../api-rules/json.ts';
import type { Draft, Site } from '../draft.ts';
import { each, type Repairs } from './repair-kind.ts';

function mendStrings(value: unknown, path: string, draft: Draft): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    if (typeof item !== 'string') mendStrings(item, `${path}${key}.`, draft);
    else if (!item.isWellFormed()) {
      Reflect.set(value, key, item.toWellFormed());
      draft.note(path + key, 'Replaced half of a character with U+FFFD.');
    }
  }
}

const isBlock = (value: unknown) => typeof asObject(value).type === 'string';

function stringifyResult({ block }: Site, draft: Draft): void {
  const isOneText = asObject(block.content).type === 'text';
  block.content = isOneText ? [block.content] : JSON.stringify(block.content);
  draft.note(
    draft.originOf(block),
    `Made the content ${isOneText ? 'a list' : 'a string of JSON'}.`,
  );
}

function mendValue(site: Site, draft: Draft): void {
  const { owner, key, value, message, block, path } = site;
  const set = (to: unknown, description: string) => {
    owner[key] = to;
    draft.note(path, description);
  };
  if (block.type === 'tool_result' && !asArray(block.content).every(isBlock)) {
    stringifyResult(site, draft);
  } else if (owner === message.content && typeof value === 'string') {
    set({ type: 'text', text: value }, 'Put the text in a text block.');
  } else if (owner === message.content && Array.isArray(value)) {
    message.content = asArray(message.content).flat();
    draft.note(path, 'Spread the inner list into the content.');
  } else if (key === 'is_error' && (value === 'true' || value === 'false')) {
    set(value === 'true', 'Made the string a boolean.');
  } else if (path === 'tool_choice' && (value === 'auto' || value === 'none')) {
    set({ type: value }, 'Made the string an object.');
  } else if (
    isObject(site.node.function) &&
    site.node.type === 'function' &&
    path.startsWith('tools.')
  ) {
    set(site.node.function, 'Took the tool out of its function wrapper.');
  } else if (owner === message && key === 'content') {
    if (isBlock(value)) set([value], 'Put the block in a list.');
    if (value === null && message.role === 'assistant')
      set([], 'Made the missing content an empty list.');
  } else if (owner === block && block.type === 'tool_use' && key === 'input') {
    set({}, 'Added an empty input.');
  } else if (owner === draft.body && key === 'max_tokens' && value === undefined) {
    set(16_000, 'Added max_tokens, at 16000.');
  } else if (owner === draft.body && key === 'tools' && value === null) {
    draft.removeField(site);
  }
}

export const shapeRepairs: Repairs = {
  'lone-surrogate': (draft) => mendStrings(draft.body, '', draft),

  'invalid-value': each(mendValue),
  'field-required': each(mendValue),
  'tool-result-content-type': each(stringifyResult),

  'tool-input-not-object': each(({ block, value, path }, draft) => {
    const parsed = typeof value === 'string' ? parseObject(value) : undefined;
    block.input = parsed ?? {};
    if (parsed) draft.note(path, 'Parsed the JSON into an object.');
    else draft.note(path, 'Replaced the input with {}, as it held no whole object.', value);
  }),
};
