import type { NamedSchemas, Schema } from './documents.js';

export interface Field {
  readonly name: string;
  readonly isRequired: boolean;
  readonly schema: Schema;
}

/** One level of a schema, in words. Lists, maps and null are looked through, to the object inside them. */
export interface Outline {
  /** Such as `list of Player, or null`. */
  readonly type: string;
  readonly description: string | undefined;
  /** Its bounds and its default. */
  readonly facts: readonly string[];
  readonly values: readonly string[];
  readonly fields: readonly Field[];
  /** For a value that is one of several objects. */
  readonly variants: readonly Schema[];
}

/** Ids are everywhere, so they are called that, and their pattern is not repeated. */
const ID_PATTERN = '^[A-Za-z0-9_-]{1,64}$';

const NOTHING_INSIDE = { values: [], fields: [], variants: [] };

/** Every integer has the bounds of a safe one, which tell a reader nothing. */
function rangeOf(least: number | undefined, most: number | undefined, noun = ''): string[] {
  const [from, to] = [least, most].map((bound) =>
    bound === undefined || Math.abs(bound) === Number.MAX_SAFE_INTEGER
      ? undefined
      : bound.toLocaleString('en'),
  );
  if (from !== undefined && to !== undefined) return [`${from === to ? from : `${from} to ${to}`}${noun}`];
  if (from !== undefined) return [`at least ${from}${noun}`];
  return to === undefined ? [] : [`at most ${to}${noun}`];
}

function formatOf({ format, pattern }: Schema): string | undefined {
  return pattern === ID_PATTERN ? 'id string' : format;
}

function factsOf(schema: Schema): string[] {
  return [
    ...('default' in schema ? [`default ${JSON.stringify(schema.default)}`] : []),
    ...rangeOf(schema.minimum, schema.maximum),
    ...rangeOf(schema.minLength, schema.maxLength, ' characters'),
    ...rangeOf(schema.minItems, schema.maxItems, ' items'),
    ...(schema.pattern && !formatOf(schema) ? [`matches ${schema.pattern}`] : []),
  ];
}

type Shape = Omit<Outline, 'description' | 'facts'> & Partial<Pick<Outline, 'description' | 'facts'>>;

function shapeOfUnion(options: Schema[], schemas: NamedSchemas): Shape {
  const [first, ...others] = options.filter(({ type }) => type !== 'null');
  const orNull = options.some(({ type }) => type === 'null') ? ' or null' : '';
  if (first && others.length === 0) {
    const only = outlineOf(first, schemas);
    return { ...only, type: only.type + orNull };
  }
  const outlines = options.map((option) => outlineOf(option, schemas));
  if (outlines.every(({ fields, variants }) => fields.length + variants.length === 0)) {
    const type = [...new Set(outlines.map((each) => each.type))].join(' or ');
    const isClosed = outlines.every(({ values }) => values.length > 0);
    return { ...NOTHING_INSIDE, type, values: isClosed ? outlines.flatMap(({ values }) => values) : [] };
  }
  const variants = options.flatMap((option, at) =>
    outlines[at]?.variants.length ? outlines[at].variants : option,
  );
  return { ...NOTHING_INSIDE, type: `one of ${variants.length}`, variants };
}

function shapeOf(schema: Schema, schemas: NamedSchemas): Shape {
  const { $ref, items, properties, required = [], additionalProperties, anyOf = schema.oneOf } = schema;
  if ($ref) {
    const name = $ref.slice($ref.lastIndexOf('/') + 1);
    return { ...outlineOf(schemas[name] ?? {}, schemas), type: name };
  }
  if (anyOf) return shapeOfUnion(anyOf, schemas);
  const inner = items ?? (typeof additionalProperties === 'object' && !properties && additionalProperties);
  if (inner) {
    const outline = outlineOf(inner, schemas);
    const keys = schema.propertyNames?.enum?.join(', ');
    return {
      ...outline,
      type: `${items ? 'list' : 'map'} of ${outline.type}`,
      facts: keys ? [`keys ${keys}`] : [],
    };
  }
  const type =
    'const' in schema
      ? JSON.stringify(schema.const)
      : (formatOf(schema) ?? [schema.type ?? 'anything'].flat().join(' or '));
  const fields = Object.entries(properties ?? {}).map(([name, field]) => ({
    name,
    isRequired: required.includes(name),
    schema: field,
  }));
  // A message's `type` comes first.
  fields.sort((a, b) => Number(b.name === 'type') - Number(a.name === 'type'));
  return { ...NOTHING_INSIDE, type, values: schema.enum?.map(String) ?? [], fields };
}

export function outlineOf(schema: Schema, schemas: NamedSchemas): Outline {
  const shape = shapeOf(schema, schemas);
  return {
    ...shape,
    description: schema.description ?? shape.description,
    facts: [...factsOf(schema), ...(shape.facts ?? [])],
  };
}
