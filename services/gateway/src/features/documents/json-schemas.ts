import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Viewers and generators show only a description, so a `unit` goes into that unless it is said there already. */
function withUnitInWords(node: unknown): unknown {
  if (typeof node !== 'object' || node === null || !('unit' in node) || typeof node.unit !== 'string')
    return node;
  const { unit, description, ...schema } = node as JsonSchema & { unit: string };
  if (description?.toLowerCase().includes(unit)) return { ...schema, description };
  return { ...schema, description: description ? `${description} (${unit})` : `In ${unit}` };
}

/** Turns zod schemas into JSON Schema, gathering the named ones under `#/components/schemas`. */
export class JsonSchemas {
  readonly named: Record<string, unknown> = {};

  /**
   * An `output` has its defaults filled in, and its objects are open, since a later release may add fields. Those
   * of a REST `body` are closed, since the gateway refuses a field that it does not know.
   */
  of(schema: z.ZodType, use: 'body' | 'input' | 'output'): JsonSchema {
    const io = use === 'output' ? 'output' : 'input';
    const override = ({ jsonSchema }: { jsonSchema: JsonSchema }): void => {
      if (use === 'body' && jsonSchema.properties) jsonSchema.additionalProperties ??= false;
    };
    // Wrapped, so that a named schema is referred to even when it is the whole.
    const text = JSON.stringify(z.toJSONSchema(z.array(schema), { io, override }), (key, value: unknown) =>
      io === 'output' && key === 'additionalProperties' && value === false
        ? undefined
        : withUnitInWords(value),
    );
    const { items, $defs } = JSON.parse(text.replaceAll('"#/$defs/', '"#/components/schemas/')) as {
      items: JsonSchema;
      $defs?: Record<string, unknown>;
    };
    for (const [name, definition] of Object.entries($defs ?? {})) {
      if (!isDeepStrictEqual((this.named[name] ??= definition), definition))
        throw new Error(`${name} is not the same in a request as in an answer, so it needs two names.`);
    }
    return items;
  }
}
