import { z } from 'zod';

/** Far enough below 2^53 that a table's or a ledger's sums stay exact. */
export const CHIPS_MAX = 1_000_000_000_000;

/** Chips in an answer. */
export const Chips = z.int().min(0).meta({ unit: 'chips' });

/** Chips in a request. */
export const Amount = z
  .int('Chips are whole numbers.')
  .min(0, 'Chips cannot be negative.')
  .max(CHIPS_MAX, `The most is ${CHIPS_MAX} chips.`)
  .meta({ unit: 'chips' });

export const Id = z.string().regex(/^[A-Za-z0-9_-]{1,64}$/, 'An id is 1 to 64 letters, digits, _ or -.');

export const MessageId = z
  .union([z.string().min(1).max(128), z.int()])
  .describe("The client's own choice, unique for that player");
export type MessageId = z.infer<typeof MessageId>;

export const SeatNumber = z.int().min(1).max(10).describe('Seats count from 1');

export const Card = z
  .string()
  .regex(/^[2-9TJQKA][cdhs]$/)
  .describe('Rank, then suit');

export const Timestamp = z.int().meta({ unit: 'milliseconds since the epoch' });

export const CalendarDate = z.iso
  .date('Give a date, such as 2027-03-31.')
  .refine((date) => date >= '2000' && date < '2200', 'Give a date between the years 2000 and 2199.');

export const EditedVersion = z
  .int()
  .min(0)
  .describe(
    'The one that this edit was made from. If it has changed since, the edit is refused with STALE_EDIT',
  );

// Control characters and direction overrides could forge log lines or reorder a page; lone surrogates are not text.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

/** One line of a user's own words. */
export function line(lengthMax: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'This cannot be empty.')
    .max(lengthMax, `The most is ${lengthMax} characters.`)
    .refine((text) => !UNPRINTABLE.test(text), 'Control characters are not allowed.');
}

/** A user's own words on any number of lines, or none. */
export function lines(lengthMax: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replaceAll('\r\n', '\n'))
    .trim()
    .max(lengthMax, `The most is ${lengthMax} characters.`)
    .refine((text) => !UNPRINTABLE.test(text.replace(/[\n\t]/g, '')), 'Control characters are not allowed.');
}

export const Player = z.object({ id: Id, name: z.string(), isBot: z.boolean() }).meta({ id: 'Player' });
export type Player = z.infer<typeof Player>;

export function pageLimit(most: number, byDefault: number): z.ZodDefault<z.ZodCoercedNumber> {
  return z.coerce.number().int().min(1).max(most).default(byDefault).describe('The most items to give');
}

/** States a field's default in the reference, where a service fills it in and the schema must leave it unset. */
export function defaulting<Field extends z.ZodType>(field: Field, value: z.output<Field>): Field {
  return field.meta({ default: value });
}

export const PageQuery = z.object({
  cursor: line(200).optional().describe("The previous page's nextCursor. Leave it out for the first page"),
  limit: pageLimit(100, 25),
});
export type PageQuery = Partial<z.infer<typeof PageQuery>>;

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({
    items: z.array(item),
    nextCursor: z.string().nullable().describe('Send it as `cursor` for the next page. null on the last'),
  });
}

export const RefusedUntil = Timestamp.optional().describe(
  "The time that the words state in the room's zone, such as a break's end",
);

export const Problem = z
  .object({
    type: z.string().describe('Always `about:blank`'),
    title: z.string().describe("The HTTP status's name"),
    status: z.int(),
    code: z.string().describe('One of `ErrorCode`, or one that a later release adds. Programs go by this'),
    detail: z.string().describe('For people: what is wrong, and what would work'),
    field: z
      .string()
      .optional()
      .describe('The field at fault, with dots for a nested one, as in `levels.2.bigBlind`'),
    retryAfterMs: z.int().optional().describe('When set, send the same request again after this long'),
    until: RefusedUntil,
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;
