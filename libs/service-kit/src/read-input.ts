import { IN_PLAIN_WORDS, type InputCodec, ok, type Outcome, refuse } from '@cardroom/contracts';

const UNREADABLE = refuse('INVALID_INPUT', 'The request cannot be read.');

/** What a call or a command holds, or a refusal that names the first field at fault. */
export function readInput<Input>(codec: InputCodec<Input>, payload: Uint8Array): Outcome<Input> {
  let decoded: Input;
  try {
    decoded = codec.decode(payload);
  } catch {
    return UNREADABLE;
  }
  if (!codec.schema) return ok(decoded);
  const parsed = codec.schema.safeParse(decoded, IN_PLAIN_WORDS);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  return refuse('INVALID_INPUT', issue?.message ?? '', issue?.path.join('.') || undefined);
}
