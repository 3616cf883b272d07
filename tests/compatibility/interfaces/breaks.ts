import { isDeepStrictEqual } from 'node:util';
import type { Catalogue, Shape, Signature, Use } from './shape.js';

const ANYTHING: Shape = {};
const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;
const OPPOSITE: Record<Use, Use> = { sent: 'received', received: 'sent', named: 'named' };

export interface Break {
  /** A path, a colon and what happened there. */
  readonly text: string;
  /** The innermost name that changed, which an upgrade step must give. No step allows a break that has none. */
  readonly name?: string;
}

/** What a release's docs call the parts of a catalogue, and whether they show them. */
export interface Naming {
  ofEntry(key: string): string;
  /** Gives nothing for a field that users do not name, such as a request's body. */
  ofField(key: string): string | undefined;
  isShown(name: string): boolean;
}

/**
 * What a program that follows the docs of `released` would trip over. What it sends may only loosen, and what it
 * receives only gain.
 */
export function breaksBetween(released: Catalogue, present: Catalogue, naming: Naming): Break[] {
  const comparison = new Comparison(new Reader(released), new Reader(present), naming);
  return Object.entries(released.entries).flatMap(([key, { use, shape }]) => {
    const name = naming.ofEntry(key);
    if (!naming.isShown(name)) return [];
    const now = present.entries[key];
    return under(key, now ? comparison.of(shape, now.shape, use) : GONE, name);
  });
}

const GONE: Break[] = [{ text: ': is gone' }];
const under = (step: string, breaks: Break[], name?: string): Break[] =>
  breaks.map((each) => ({ text: step + each.text, name: each.name ?? name }));
const when = (isBroken: unknown, how: string, name?: string): Break[] =>
  isBroken ? [{ text: `: ${how}`, name }] : [];
const kindOf = ({ type }: Shape): string => (type === 'integer' ? 'number' : String(type ?? 'anything'));
const nameOf = (shape: Shape): string => ('const' in shape ? JSON.stringify(shape.const) : kindOf(shape));

class Reader {
  readonly #known = new Map<Shape, Shape[]>();

  constructor(private readonly catalogue: Catalogue) {}

  /** Without references, unions or enums: each has one type, and at most one value. */
  alternativesOf(shape: Shape): Shape[] {
    const alternatives = this.#known.get(shape) ?? this.#spread(shape);
    this.#known.set(shape, alternatives);
    return alternatives;
  }

  defaultOf(shape: Shape): unknown {
    return 'default' in shape || !shape.$ref ? shape.default : this.defaultOf(this.#target(shape.$ref));
  }

  /** Its required fields that have one value, such as a message's `type`. */
  tagsOf({ properties = {}, required = [] }: Shape): [field: string, value: unknown][] {
    return required.flatMap((field): [string, unknown][] => {
      const [only, ...others] = this.alternativesOf(properties[field] ?? ANYTHING);
      return only && others.length === 0 && 'const' in only ? [[field, only.const]] : [];
    });
  }

  #spread(shape: Shape): Shape[] {
    const unread = ['allOf', 'not', 'if', 'patternProperties'].find((keyword) => keyword in shape);
    if (unread) throw new Error(`The comparison has no rule for "${unread}".`);
    const { enum: values, ...rest } = shape;
    const parts =
      (shape.$ref ? [this.#target(shape.$ref)] : undefined) ??
      shape.anyOf ??
      shape.oneOf ??
      values?.map((value) => ({ type: value === null ? 'null' : typeof value, const: value })) ??
      (Array.isArray(shape.type) ? shape.type.map((type) => ({ ...rest, type })) : undefined);
    return parts ? parts.flatMap((part) => this.alternativesOf(part)) : [shape];
  }

  #target(reference: string): Shape {
    const target = this.catalogue.definitions?.[reference.split('/').at(-1)!];
    if (!target) throw new Error(`${reference} leads nowhere.`);
    return target;
  }
}

class Comparison {
  readonly #known = new Map<Shape, Map<Shape, Partial<Record<Use, Break[]>>>>();

  constructor(
    private readonly released: Reader,
    private readonly present: Reader,
    private readonly naming: Naming,
  ) {}

  of(before: Shape, after: Shape, use: Use): Break[] {
    const olds = this.released.alternativesOf(before);
    const news = this.present.alternativesOf(after);
    const [oldDefault, newDefault] = [this.released.defaultOf(before), this.present.defaultOf(after)];
    // A new value or a new kind of message is a gain. A null where there was always a string is not.
    const isForeseen = (each: Shape) => olds.some((old) => !old.type || kindOf(old) === kindOf(each));
    const surprises = use === 'received' ? news.filter((each) => !isForeseen(each)) : [];
    const breaks = [
      ...olds.flatMap((old) => this.#survival(old, olds.length > 1, news, use)),
      ...surprises.map((each) => ({ text: `: may now be ${kindOf(each)}` })),
      ...when(
        use === 'sent' && oldDefault !== undefined && !isDeepStrictEqual(oldDefault, newDefault),
        `no longer defaults to ${JSON.stringify(oldDefault)}`,
      ),
    ];
    return [...new Map(breaks.map((each) => [each.text, each])).values()];
  }

  /** An alternative lives on if any present one serves for it. Otherwise the nearest says what changed. */
  #survival(old: Shape, isOneOfMany: boolean, news: Shape[], use: Use): Break[] {
    if (!old.type) return when(use === 'sent' && news.every(({ type }) => type), 'no longer takes anything');
    if (news.some(({ type }) => !type)) return [];
    const tags = isOneOfMany ? this.released.tagsOf(old) : [];
    const values = [old.const, ...tags.map(([, tag]) => tag)];
    const value = values.find((each) => typeof each === 'string');
    if (value !== undefined && !this.naming.isShown(value)) return [];
    const label = tags.length > 0 ? `(${tags.map(([, tag]) => String(tag)).join(' ')})` : '';
    const hasTags = ({ properties }: Shape) =>
      tags.every(([field, tag]) =>
        this.present.alternativesOf(properties?.[field] ?? ANYTHING).some((each) => each.const === tag),
      );
    const hasValue = (each: Shape) => !('const' in each) || each.const === old.const;
    const heirs = news.filter((each) => kindOf(each) === kindOf(old) && hasValue(each) && hasTags(each));
    if (heirs.length > 0) {
      const outcomes = heirs.map((heir) => this.#once(old, heir, use));
      return under(label, outcomes.toSorted((a, b) => a.length - b.length)[0]!);
    }
    // To stop giving a null, or to name the strings that can come, takes nothing from a reader.
    const isNarrowed =
      kindOf(old) === 'null' || kindOf(old) === 'undefined'
        ? isOneOfMany
        : !('const' in old) && old.type !== 'object' && news.some((each) => kindOf(each) === kindOf(old));
    return when(use === 'sent' || !isNarrowed, `can no longer be ${label || nameOf(old)}`, value);
  }

  #once(old: Shape, now: Shape, asked: Use): Break[] {
    const use = old.isHandedBack && asked === 'sent' ? 'received' : asked;
    if (!this.#known.has(old)) this.#known.set(old, new Map());
    const pairs = this.#known.get(old)!;
    const outcomes = pairs.get(now) ?? {};
    pairs.set(now, outcomes);
    if (!outcomes[use]) {
      // A type that holds itself meets this on the way down.
      outcomes[use] = [];
      outcomes[use] = [
        ...limitBreaks(old, now, use),
        ...this.#fields(old, now, use),
        ...this.#contents(old, now, use),
        ...this.#signatures(old.calls, now.calls, use),
        ...this.#signatures(old.constructs, now.constructs, use),
      ];
    }
    return outcomes[use];
  }

  #fields(old: Shape, now: Shape, use: Use): Break[] {
    const [were, are] = [old.required ?? [], now.required ?? []];
    const changed = Object.entries(old.properties ?? {}).flatMap(([key, shape]) => {
      const name = this.naming.ofField(key);
      if (name !== undefined && !this.naming.isShown(name)) return [];
      const present = now.properties?.[key];
      if (!present) return under(`.${key}`, GONE, name);
      const isUnsure = use === 'received' && were.includes(key) && !are.includes(key);
      return under(
        `.${key}`,
        [...when(isUnsure, 'may now be absent'), ...this.of(shape, present, use)],
        name,
      );
    });
    const demanded = use === 'sent' ? are.filter((key) => !were.includes(key)) : [];
    return [
      ...changed,
      ...demanded.map((key) => ({ text: `.${key}: is now required`, name: this.naming.ofField(key) })),
    ];
  }

  #contents(old: Shape, now: Shape, use: Use): Break[] {
    const part = (step: string, before?: Shape | boolean, after?: Shape | boolean): Break[] => {
      const [from, to] = [before, after].map((each) => (typeof each === 'object' ? each : ANYTHING));
      return under(step, from === to ? [] : this.of(from!, to!, use));
    };
    const [oldLength, newLength] = [old.prefixItems?.length ?? 0, now.prefixItems?.length ?? 0];
    return [
      ...part('[]', old.items, now.items),
      ...part('.*', old.additionalProperties, now.additionalProperties),
      ...part(' keys', old.propertyNames, now.propertyNames),
      ...(old.prefixItems ?? []).flatMap((each, at) => part(`[${at}]`, each, now.prefixItems?.[at])),
      ...when(use === 'sent' && newLength > oldLength, 'needs more members'),
    ];
  }

  #signatures(olds: Signature[] = [], news: Signature[] = [], use: Use): Break[] {
    const between = (old: Signature, now: Signature): Break[] => [
      // A listener may ignore new arguments; a caller cannot give them.
      ...when(use === 'received' && now.requiredCount > old.requiredCount, 'needs more arguments'),
      ...when(use === 'sent' && now.requiredCount < old.requiredCount, 'may be given fewer arguments'),
      ...old.parameters.flatMap((shape, at) => {
        const present = now.parameters[at];
        return under(`(${at + 1})`, present ? this.of(shape, present, OPPOSITE[use]) : GONE);
      }),
      ...under('()', this.of(old.returns, now.returns, use)),
    ];
    return olds.flatMap(
      (old) =>
        news.map((now) => between(old, now)).toSorted((a, b) => a.length - b.length)[0] ?? [
          { text: ': can no longer be called' },
        ],
    );
  }
}

function limitBreaks(old: Shape, now: Shape, use: Use): Break[] {
  const changed = (['pattern', 'format'] as const).filter((key) => old[key] !== now[key]);
  if (use === 'named') return [];
  if (use === 'received')
    return [
      ...when(old.type === 'integer' && now.type === 'number', 'may now be a fraction'),
      ...changed.flatMap((key) => when(old[key], `has another ${key}`)),
    ];
  if ('const' in old) return [];
  return [
    ...when(old.type === 'number' && now.type === 'integer', 'no longer takes a fraction'),
    ...FLOORS.flatMap((key) =>
      when((now[key] ?? -Infinity) > (old[key] ?? -Infinity), `has a higher ${key}`),
    ),
    ...CEILINGS.flatMap((key) => when((now[key] ?? Infinity) < (old[key] ?? Infinity), `has a lower ${key}`)),
    ...when(now.multipleOf && now.multipleOf !== old.multipleOf, 'has another multipleOf'),
    ...changed.flatMap((key) => when(now[key], `has another ${key}`)),
  ];
}
