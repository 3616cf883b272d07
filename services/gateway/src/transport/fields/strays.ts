import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import { nearName } from './near-name.js';

const NAME_LENGTH_MAX = 100;

export type Fields = Readonly<Record<string, unknown>>;
export type Path = readonly (string | number)[];

/** A field that a schema has no place for: its name is unknown, or it is a null where the schema takes none. */
export interface Stray {
  /** The path of the object that holds the field. */
  readonly parent: Path;
  readonly name: string;
  readonly value: unknown;
  /** The names that the schema takes in that object. */
  readonly known: readonly string[];
  /** Those of them that were not sent. */
  readonly absent: readonly string[];
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The option that a value is meant as: the one that its tag names, or else the first that takes it. */
function optionFor(union: z.ZodUnion, value: unknown): z.core.$ZodType | undefined {
  if (!(union instanceof z.ZodDiscriminatedUnion) || !isFields(value))
    return union.options.find((option) => z.safeParse(option, value).success);
  const tag = union.def.discriminator;
  return union.options.find((option) =>
    option._zod.propValues?.[tag]?.has(value[tag] as z.core.util.Primitive),
  );
}

type Judge = (stray: Stray) => boolean;

function siftObject({ shape, def }: z.ZodObject, value: Fields, mayDrop: Judge, parent: Path): Fields {
  const known = Object.keys(shape);
  const absent = known.filter((name) => !Object.hasOwn(value, name));
  const others = def.catchall instanceof z.ZodNever ? undefined : def.catchall;
  const kept = Object.entries(value).flatMap(([name, inner]): [string, unknown][] => {
    const field = Object.hasOwn(shape, name) ? (shape[name] as z.ZodType) : others;
    if (field && (inner !== null || z.safeParse(field, null).success))
      return [[name, sift(field, inner, mayDrop, [...parent, name])]];
    return mayDrop({ parent, name, value: inner, known, absent }) ? [] : [[name, inner]];
  });
  return Object.fromEntries(kept);
}

/** A copy of the input without the strays, at any depth, that `mayDrop` lets go. It judges no value. */
export function sift(schema: z.core.$ZodType, value: unknown, mayDrop: Judge, path: Path = []): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const by = (inner: z.core.$ZodType | undefined, input: unknown = value): unknown =>
    inner ? sift(inner, input, mayDrop, path) : input;
  if (schema instanceof z.ZodObject)
    return isFields(value) ? siftObject(schema, value, mayDrop, path) : value;
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item, at) => sift(schema.element, item, mayDrop, [...path, at]));
  if (schema instanceof z.ZodRecord && isFields(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        sift(schema.valueType, item, mayDrop, [...path, key]),
      ]),
    );
  if (schema instanceof z.ZodUnion) return by(optionFor(schema, value));
  if (schema instanceof z.ZodPipe)
    return schema.in instanceof z.ZodTransform ? by(schema.out, schema.in.parse(value)) : by(schema.in);
  // Optional, nullable, default and their like.
  return by((schema._zod.def as { innerType?: z.core.$ZodType }).innerType);
}

export function straysIn(schema: z.ZodType, value: unknown): Stray[] {
  const strays: Stray[] = [];
  sift(schema, value, (stray) => {
    strays.push(stray);
    return false;
  });
  return strays;
}

export function isUnknown({ name, known }: Stray): boolean {
  return !known.includes(name);
}

export function refusalOf(path: Path, why: string): Refusal {
  const field = path.join('.').slice(0, NAME_LENGTH_MAX);
  return new Refusal('INVALID_INPUT', `${field}: ${why}`, { field });
}

export function noSuchField({ parent, name, known, absent }: Omit<Stray, 'value'>): Refusal {
  const near = nearName(name, absent) ?? nearName(name, known);
  const choice = known.length > 0 ? `The fields are ${known.join(', ')}.` : 'None is taken here.';
  return refusalOf([...parent, name], `There is no such field. ${near ? `Did you mean ${near}?` : choice}`);
}
