import { z } from 'zod';
import { IN_PLAIN_WORDS } from './input-words.js';

const shapes = z.discriminatedUnion('type', [
  z.object({ type: z.literal('a') }),
  z.object({ type: z.literal('b') }),
]);

test.each<[string, z.ZodType, unknown]>([
  ['This is required.', z.string(), undefined],
  ['This must be text.', z.string(), 7],
  ['This must be a whole number.', z.int(), 1.5],
  ['This must be a number.', z.coerce.number(), 'seven'],
  ['This must be a list.', z.array(z.int()), {}],
  ['Give at least one.', z.array(z.int()).min(1), []],
  ['Give no more than 1.', z.array(z.int()).max(1), [1, 2]],
  ['Give exactly 2.', z.array(z.int()).length(2), [1]],
  ['This cannot be empty.', z.string().min(1), ''],
  ['This needs at least 8 characters.', z.string().min(8), 'short'],
  ['The most is 2 characters.', z.string().max(2), 'long'],
  ['The least is 0.1.', z.number().min(0.1), 0],
  ['This must be more than 0.', z.number().positive(), 0],
  ['The most is 86,400.', z.int().max(86_400), 86_401],
  ['This must be a multiple of 5.', z.int().multipleOf(5), 7],
  ['Choose one of "a", "b".', z.enum(['a', 'b']), 'c'],
  ['Choose one of "a", "b".', shapes, { type: 'c' }],
  ['This must be true.', z.literal(true), false],
  ['Give a date, such as 2027-03-31.', z.iso.date(), 'Friday'],
  ['This is not written in the form that is needed here.', z.string().regex(/^a$/), 'b'],
  ['There is no field named b.', z.strictObject({}), { b: 1 }],
  ['This is not a name that can be used here.', z.record(z.string().min(2), z.int()), { b: 1 }],
  ['This is not a value that can be taken here.', z.union([z.string(), z.int()]), true],
  ['This is not a value that can be taken here.', z.int().refine(() => false), 1],
  ['Its own words.', z.int().min(1, 'Its own words.'), 0],
])('a refusal says: %s', (words, schema, input) => {
  expect(schema.safeParse(input, IN_PLAIN_WORDS).error?.issues[0]?.message).toBe(words);
});
