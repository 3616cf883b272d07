import { isDeepStrictEqual } from 'node:util';
import type { Route } from '@cardroom/contracts/api';
import type { z } from 'zod';
import type { Refusal } from '../../base/refusal.js';
import type { Edited } from './edited.js';
import {
  type Fields,
  isFields,
  isUnknown,
  noSuchField,
  type Path,
  refusalOf,
  sift,
  type Stray,
  straysIn,
} from './strays.js';

const SHOWN_LENGTH_MAX = 80;

/** The thing that a request edits, as a GET shows it now. */
export interface Present extends Omit<Edited<Fields>, 'shownBy'> {
  readonly view: Fields;
}

/** An item may have moved in its list, so an index stands for any of them. */
function valuesAt(values: readonly unknown[], [step, ...rest]: Path): readonly unknown[] {
  if (step === undefined) return values;
  const inner = values.flatMap((value): unknown[] => {
    if (typeof step === 'number') return Array.isArray(value) ? value : [];
    return isFields(value) && Object.hasOwn(value, step) ? [value[step]] : [];
  });
  return valuesAt(inner, rest);
}

function cannotChange(path: Path, sent: unknown, present: unknown): Refusal {
  if (isFields(sent) && isFields(present)) {
    const name = Object.keys(sent).find((key) => !isSentBack(sent[key], present[key]));
    if (name !== undefined) return cannotChange([...path, name], sent[name], present[name]);
  }
  if (present === undefined) return refusalOf(path, 'There is no such field.');
  const text = JSON.stringify(present);
  const value = text.length <= SHOWN_LENGTH_MAX ? `, ${text}` : '';
  return refusalOf(path, `This request cannot change it. Leave it out, or send its present value${value}.`);
}

/** An object may come back with some of its fields left out. */
function isSentBack(sent: unknown, present: unknown): boolean {
  return isFields(sent) && isFields(present)
    ? Object.keys(sent).every((key) => Object.hasOwn(present, key) && isSentBack(sent[key], present[key]))
    : isDeepStrictEqual(sent, present);
}

/** Moves the settings of a whole answer up to where the body has them. A PUT needs those that are unchanged too. */
function unnested({ method }: Route, body: Fields, { view, nestedIn }: Present): Fields {
  if (nestedIn === undefined) return body;
  const { [nestedIn]: sent, ...top } = body;
  const present = view[nestedIn];
  if (!isFields(sent) || !isFields(present)) return body;
  const isEdited = (name: string): boolean => !isDeepStrictEqual(sent[name], present[name]);
  const raised = Object.entries(sent).filter(([name]) => method === 'PUT' || isEdited(name));
  const merged = { ...Object.fromEntries(raised), ...top };
  for (const [name, value] of raised.filter(([name]) => isEdited(name) && Object.hasOwn(top, name))) {
    if (isSentBack(top[name], view[name])) merged[name] = value;
    else if (!isDeepStrictEqual(top[name], value))
      throw refusalOf([nestedIn, name], `It differs from ${name}. Send one of the two.`);
  }
  return merged;
}

/**
 * A body without the fields that only repeat what is so: an id of the path, or a part of the thing that it edits.
 * Throws for any other field that the schema would drop.
 */
export async function withoutRepeats(
  route: Route,
  schema: z.ZodType,
  body: unknown,
  params: Fields,
  readPresent: () => Promise<Present | undefined>,
): Promise<unknown> {
  if (!isFields(body) || straysIn(schema, body).length === 0) return body;
  const present = (await readPresent()) ?? { view: {} };
  const { view, nestedIn, alsoIn = [] } = present;
  const places = [
    ...[nestedIn ?? []].flat().map((name) => view[name]),
    view,
    ...alsoIn.map((name) => view[name]),
    params,
  ];
  // A field that play changes is refused if sent alone, as an attempt to set it. Sent with most of the GET's
  // answer, it is only a stale copy.
  const shown = Object.keys(view);
  const isWhole = shown.filter((name) => Object.hasOwn(body, name)).length > shown.length / 2;
  const moving = (isWhole && present.moving?.(view)) || [];

  return sift(schema, unnested(route, body, present), (stray: Stray) => {
    const path = [...stray.parent, stray.name];
    const values = valuesAt(places, path);
    if (values.some((value) => isSentBack(stray.value, value))) return true;
    if (!isUnknown(stray)) return false;
    if (path.length === 1 && moving.includes(stray.name)) return true;
    throw values.length > 0 ? cannotChange(path, stray.value, values[0]) : noSuchField(stray);
  });
}
