import { IN_PLAIN_WORDS, ok, type Outcome, refuse } from '@cardroom/contracts';
import type { ZodType } from 'zod';

/** Checks fields against a game's schema. The refusal names the first at fault, as a part of `parent` if given. */
export function readFields<Fields>(
  schema: ZodType<Fields>,
  fields: unknown,
  code: string,
  ...parent: string[]
): Outcome<Fields> {
  const read = schema.safeParse(fields, IN_PLAIN_WORDS);
  if (read.success) return ok(read.data);
  const [issue] = read.error.issues;
  const unknown = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const field = [...parent, ...(issue?.path ?? []), ...unknown].join('.').slice(0, 100);
  return refuse(
    code,
    `${field}: ${unknown.length > 0 ? 'There is no such field.' : (issue?.message ?? '')}`,
    field,
  );
}
