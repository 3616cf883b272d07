import { z } from 'zod';
import { ODD_VALUES } from './odd-values.js';

type Random = (bound: number) => number;
type Known = (field: string) => unknown[];

/** Something here suits every plain field. */
const PLAIN = [
  1,
  2,
  10,
  1000,
  15_000,
  true,
  'Plain words',
  'plain',
  'true',
  '1',
  '2026-01-01',
  'a'.repeat(32),
];

/** Optional fields. Nothing private is reached without the first, and no first sign-on provider is set without the others. */
const ALWAYS_SENT = ['invite', 'clientSecret', 'publicUrl'];

/** A place in a sample where one value goes. */
interface Slot {
  schema: z.ZodType;
  put(value: unknown): void;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random(items.length)]!;
}

function accepts(schema: z.ZodType, value: unknown): boolean {
  return schema.safeParse(value).success;
}

function bare(schema: z.ZodType): z.ZodType {
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodNonOptional
  )
    return bare(schema.unwrap() as z.ZodType);
  if (schema instanceof z.ZodPipe && schema.in instanceof z.ZodTransform)
    return bare(schema.out as z.ZodType);
  return schema;
}

function edgesOf(schema: z.ZodType): unknown[] {
  if (schema instanceof z.ZodNumber) return [schema.minValue, schema.maxValue];
  if (schema instanceof z.ZodString) return ['x', '€'].map((each) => each.repeat(schema.maxLength ?? 5000));
  if (schema instanceof z.ZodEnum) return schema.options;
  return schema instanceof z.ZodLiteral ? [...schema.values] : [];
}

/** Input made from a schema of the contract: sound at first, with real ids, and then spoiled. */
export class Sample {
  value: unknown;
  readonly #slots: Slot[] = [];

  /** Without `random` it has only the required fields, and the fitting value in each. */
  constructor(
    schema: z.ZodType,
    private readonly known: Known,
    private readonly random: Random = () => 0,
  ) {
    this.#fill(schema, '', (value) => (this.value = value));
  }

  /** Mostly with a value that validation lets through, since those are the ones that reach a service. */
  spoil(strangeIds: string[]): this {
    const { random } = this;
    const { schema, put } = pick(random, this.#slots);
    const edges = edgesOf(bare(schema));
    const odd = random(4) === 0 ? [...edges, ...strangeIds] : [...edges, ...ODD_VALUES];
    const passing = odd.filter((value) => value !== undefined && accepts(schema, value));
    put(structuredClone(pick(random, passing.length > 0 && random(5) > 0 ? passing : odd)));
    return this;
  }

  #fill(wrapped: z.ZodType, field: string, put: Slot['put']): void {
    const { random } = this;
    const schema = bare(wrapped);
    if (schema instanceof z.ZodDiscriminatedUnion) {
      this.#fill(pick(random, schema.options) as z.ZodType, field, put);
    } else if (schema instanceof z.ZodObject) {
      const object: Record<string, unknown> = {};
      put(object);
      for (const [name, inner] of Object.entries<z.ZodType>(schema.shape)) {
        const putField = (value: unknown) => (object[name] = value);
        if (!accepts(inner, undefined) || ALWAYS_SENT.includes(name) || random(5) === 4)
          this.#fill(inner, name, putField);
        else this.#slots.push({ schema: inner, put: putField });
      }
      if (this.#slots.length === 0) this.#slots.push({ schema, put: () => undefined });
    } else if (schema instanceof z.ZodArray) {
      const array: unknown[] = [];
      put(array);
      for (let index = random(2); index >= 0; index--)
        this.#fill(schema.element as z.ZodType, field, (value) => (array[index] = value));
      this.#slots.push({ schema, put });
    } else {
      const fitting = [this.known(field), PLAIN, edgesOf(schema)]
        .map((values) => values.filter((value) => accepts(schema, value)))
        .find((values) => values.length > 0);
      if (!fitting) throw new Error(`No value is known for ${field}. Give it one in scene.ts.`);
      put(pick(random, fitting));
      if (!(schema instanceof z.ZodLiteral)) this.#slots.push({ schema, put });
    }
  }
}
