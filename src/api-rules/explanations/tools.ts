import type { JsonObject } from '../json.ts';
import type { Explanations } from './explanation.ts';
import { NEWEST_MODEL, request, SCHEMA, TOOL, times, withTool } from './samples.ts';

const withSchema = (fields: JsonObject) => withTool({ input_schema: { ...SCHEMA, ...fields } });
const CLOSED = { ...SCHEMA, additionalProperties: false };
const strict = (fields: JsonObject = {}) =>
  withTool({ strict: true, input_schema: { ...CLOSED, ...fields } });
const strictTools = (count: number) =>
  request({
    tools: times(count, (n) => ({ name: `tool_${n}`, strict: true, input_schema: CLOSED })),
  });
const parameters = (count: number, type: unknown) =>
  Object.fromEntries(times(count, (n) => [`field_${n}`, { type }]));
const allRequired = (properties: JsonObject) =>
  strict({ properties, required: Object.keys(properties) });
const choosing = (tool_choice: JsonObject, fields: JsonObject = {}) =>
  request({ tools: [TOOL], tool_choice, ...fields });
const JOB_REF = { $ref: '#/$defs/Job' };

export const toolExplanations = {
  'input-schema-missing': {
    title: 'A tool has no input schema',
    cause: 'A tool has no `input_schema`. Other APIs call it `parameters` or `inputSchema`.',
    fix: 'Add `input_schema`. For a tool without parameters, `{ "type": "object" }` will do.',
    failing: withTool({ input_schema: undefined }),
    fixed: withTool(),
    lesson: 'tool-calling',
    evidence: 'tested',
  },
  'tool-name-invalid': {
    title: "A tool's name is not allowed",
    cause:
      'A tool name holds something other than letters, digits, `_` and `-`, or is over 128 characters.',
    fix: 'Rename it. Check imported names when you register them.',
    failing: withTool({ name: 'get job' }),
    fixed: withTool(),
    lesson: 'tool-calling',
    evidence: 'tested',
    formerly: ["tools.0.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,64}$'"],
  },
  'input-schema-not-object': {
    title: 'An input schema is not a JSON object',
    cause: '`input_schema` is not a JSON object.',
    fix: 'Pass a JSON Schema object, not a boolean or a string of JSON.',
    failing: withTool({ input_schema: true }),
    fixed: withTool(),
    lesson: 'tool-calling',
    evidence: 'confirmed',
  },
  'input-schema-type-missing': {
    title: 'An input schema has no type',
    cause:
      'The root of the schema has no `type`. Generators leave it out for unions and references.',
    fix: 'Make the root an object schema, and move a union into one of its properties.',
    failing: withSchema({ type: undefined }),
    fixed: withTool(),
    lesson: 'tool-calling',
    evidence: 'confirmed',
  },
  'input-schema-type-wrong': {
    title: "An input schema's type is not object",
    cause: "A tool's input is always an object, but the schema describes something else.",
    fix: 'Wrap the value in an object with one property.',
    failing: withTool({ input_schema: { type: 'string' } }),
    fixed: withTool(),
    lesson: 'tool-calling',
    evidence: 'confirmed',
  },
  'input-schema-root-union': {
    title: 'An input schema has a union at its root',
    cause: 'The root of the schema uses `oneOf`, `allOf` or `anyOf`.',
    fix: 'Move the union into a property, or split the tool in two.',
    failing: withSchema({ anyOf: [{ required: ['id'] }] }),
    fixed: withTool(),
    lesson: 'mcp',
    evidence: 'reported',
  },
  'input-schema-invalid': {
    title: 'An input schema is not valid JSON Schema',
    cause:
      'The schema is not valid JSON Schema 2020-12: an unknown type, say, or `required: true` on a property.',
    fix: "Use JSON Schema's type names, and list required properties in the parent's `required`.",
    failing: withSchema({ properties: { id: { type: 'str' } } }),
    fixed: withTool(),
    lesson: 'tool-calling',
    evidence: 'reported',
  },
  'property-key-invalid': {
    title: "A parameter's name is not allowed",
    cause:
      'A parameter name holds something other than letters, digits, `_`, `.` and `-`, or is over 64 characters.',
    fix: 'Rename it in the schema, and map it back in your handler.',
    failing: withSchema({ properties: { 'ids[]': { type: 'string' } }, required: [] }),
    fixed: withTool(),
    lesson: 'mcp',
    evidence: 'reported',
  },
  'duplicate-tool-name': {
    title: 'Two tools have the same name',
    cause: 'Two tools have the same name, often after merging two lists.',
    fix: 'Drop the copy, or prefix each name with where it came from.',
    failing: request({ tools: [TOOL, TOOL] }),
    fixed: withTool(),
    lesson: 'tool-errors',
    evidence: 'tested',
  },
  'all-tools-deferred': {
    title: 'Every tool is deferred',
    cause: 'Every tool has `defer_loading`, so the model has nothing to find them with.',
    fix: 'Leave at least one tool loaded, usually the tool search tool.',
    failing: withTool({ defer_loading: true }),
    fixed: withTool(),
    lesson: 'context-and-cost',
    evidence: 'tested',
  },
  'strict-object-open': {
    title: 'A strict tool allows extra properties',
    cause: 'A strict tool has an object schema that allows extra properties.',
    fix: 'Set `additionalProperties: false` on every object in it.',
    failing: withTool({ strict: true }),
    fixed: strict(),
    lesson: 'tool-choice',
    evidence: 'tested',
  },
  'strict-boolean-property': {
    title: "A strict tool's property allows any value",
    cause: 'A strict tool has a property whose schema is `true`, which allows any value.',
    fix: 'Give the property a type, or turn `strict` off.',
    failing: strict({ properties: { id: true } }),
    fixed: strict(),
    lesson: 'tool-choice',
    evidence: 'confirmed',
  },
  'strict-recursive-schema': {
    title: "A strict tool's schema is recursive",
    cause: 'A definition in a strict tool refers to itself, directly or through others.',
    fix: 'Replace the nesting with a flat list and ids, or turn `strict` off.',
    failing: strict({
      properties: { id: JOB_REF },
      $defs: { Job: { ...CLOSED, properties: { id: { anyOf: [JOB_REF, { type: 'null' }] } } } },
    }),
    fixed: strict(),
    lesson: 'tool-choice',
    evidence: 'confirmed',
  },
  'too-many-strict-tools': {
    title: 'Too many tools are strict',
    cause: 'More than 20 tools are strict.',
    fix: 'Keep `strict` for the tools that need it most, and validate the others in your code.',
    failing: strictTools(21),
    fixed: strictTools(2),
    lesson: 'tool-choice',
    evidence: 'confirmed',
  },
  'too-many-optional-parameters': {
    title: 'Strict tools have too many optional parameters',
    cause: 'The strict tools have more than 24 optional parameters between them.',
    fix: 'Make parameters required, or make fewer tools strict.',
    failing: strict({ properties: parameters(25, 'string'), required: [] }),
    fixed: allRequired(parameters(25, 'string')),
    lesson: 'tool-choice',
    evidence: 'confirmed',
  },
  'too-many-union-parameters': {
    title: 'Strict tools have too many unions',
    cause: 'The strict tools have more than 16 parameters with a union type. Nullable ones count.',
    fix: 'Give parameters a single type, or make fewer tools strict.',
    failing: allRequired(parameters(17, ['string', 'null'])),
    fixed: allRequired(parameters(17, 'string')),
    lesson: 'tool-choice',
    evidence: 'confirmed',
  },
  'forced-tool-choice': {
    title: 'The model cannot be forced to call a tool',
    cause: 'The newest models cannot be forced to call a tool.',
    fix: 'Use `auto`, ask for the call in the prompt, and check that it came.',
    failing: choosing({ type: 'any' }, { model: NEWEST_MODEL }),
    fixed: choosing({ type: 'auto' }, { model: NEWEST_MODEL }),
    lesson: 'tool-choice',
    evidence: 'confirmed',
  },
  'forced-choice-with-thinking': {
    title: 'A call is forced while thinking is on',
    cause: 'A forced call leaves no room for thinking of type `enabled`.',
    fix: 'Use `auto`, or turn thinking off for this request.',
    failing: choosing(
      { type: 'any' },
      { max_tokens: 2048, thinking: { type: 'enabled', budget_tokens: 1024 } },
    ),
    fixed: choosing({ type: 'any' }),
    lesson: 'tool-choice',
    evidence: 'tested',
  },
  'chosen-tool-not-found': {
    title: 'The chosen tool is not on offer',
    cause: '`tool_choice` names a tool that is not in `tools`.',
    fix: 'Correct the name, or add the tool.',
    failing: choosing({ type: 'tool', name: 'find_job' }),
    fixed: choosing({ type: 'tool', name: TOOL.name }),
    lesson: 'tool-choice',
    evidence: 'tested',
  },
  'any-choice-without-tools': {
    title: 'A call is forced, but there are no tools',
    cause: '`tool_choice` demands a call, but there are no tools.',
    fix: 'Send `tool_choice` only together with tools.',
    failing: request({ tool_choice: { type: 'any' } }),
    fixed: choosing({ type: 'any' }),
    lesson: 'tool-choice',
    evidence: 'disputed',
    severity: 'warning',
  },
} satisfies Explanations;
