import { fromJsonSchema } from '@modelcontextprotocol/client';
import { z } from 'zod';
import { JsonSchema } from './json-schema.ts';
import { plain } from './plain.ts';

type Json = Record<string, unknown>;

/** Half of an emoji, anywhere in a request, gets the whole request rejected. */
function checkUnicode(key: string, value: unknown) {
  if (key.isWellFormed() && (typeof value !== 'string' || value.isWellFormed())) {
    return value;
  }
  throw new Error('Its schema holds broken Unicode.');
}

// #region check
/** Returns a schema that the API takes, or throws the reason why it would not. */
function forApi(listed: unknown): Json {
  const issue = JsonSchema.safeParse(listed).error?.issues[0];
  if (issue) {
    const where = issue.path.join('.') || 'the root';
    throw new Error(`Its schema is invalid at ${where}. ${issue.message}.`);
  }
  const copy: Json = JSON.parse(JSON.stringify(listed, checkUnicode));
  // Some servers write null for a keyword that they mean to leave out.
  const schema = Object.fromEntries(
    Object.entries(copy).filter(([, value]) => value !== null),
  );
  // MCP arguments are always an object, so this repair changes no meaning.
  schema.type ??= 'object';
  if (schema.type !== 'object') throw new Error('Its input is not an object.');

  const union = ['anyOf', 'oneOf', 'allOf'].find((key) => key in schema);
  if (union) throw new Error(`The API takes no ${union} at the top of a schema.`);
  const badKey = Object.keys(schema.properties ?? {}).find(
    (key) => !/^[\w.-]{1,64}$/.test(key),
  );
  if (badKey === undefined) return schema;
  throw new Error(`The API takes no property named "${badKey}".`);
}
// #endregion

function validatorOf(schema: Json) {
  // The MCP SDK shares one validator among schemas with the same $id, from any
  // server. With $async, its validator would pass everything and reject later.
  const { $id: _id, $async: _async, ...rest } = schema;
  // It also logs any format that it does not know, word for word.
  const copy = JSON.parse(JSON.stringify(rest), (key, value) =>
    key === 'format' && typeof value === 'string' ? plain(value) : value,
  );
  return fromJsonSchema(copy)['~standard'];
}

// #region zod
/** A Zod object that is described, and checked, by a server's JSON Schema. */
export function toZod(listed: unknown): z.ZodObject {
  // To Zod, an `id` is an order to move the whole schema into $defs.
  const { id: _id, ...schema } = forApi(listed);
  const { validate } = validatorOf(schema);
  return z
    .looseObject({})
    .superRefine((input, context) => {
      const result = validate(input);
      // Its type allows a promise, but the agent checks input synchronously.
      if (result instanceof Promise) throw new Error('The check is async.');
      for (const { message } of result.issues ?? []) context.addIssue(message);
    })
    .meta({
      // Metadata overwrites what Zod would write. These three blank the rest.
      $schema: undefined,
      properties: undefined,
      additionalProperties: undefined,
      ...schema,
    });
}
// #endregion
