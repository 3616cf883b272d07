import { ClientMessage } from '@cardroom/contracts/api';
import { z } from 'zod';
import type { Refusal } from '../../base/refusal.js';
import { nearName } from '../fields/near-name.js';
import { isUnknown, noSuchField, straysIn } from '../fields/strays.js';

/** Options such as `afterHand`, which change what their own message does. */
const SWITCHES = ClientMessage.options.flatMap(({ shape }) =>
  Object.entries<z.ZodType>(shape)
    .filter(([, field]) => field instanceof z.ZodOptional && field.unwrap() instanceof z.ZodBoolean)
    .map(([name]) => name),
);

/**
 * Refuses a field whose loss would change what a message does: a misspelling of one that is absent, or another
 * message's option. Any other is passed over, since a bot may well answer a prompt with a copy of it.
 */
export function misspeltField(json: unknown): Refusal | undefined {
  const stray = straysIn(ClientMessage, json).find(
    (each) => isUnknown(each) && (SWITCHES.includes(each.name) || nearName(each.name, each.absent)),
  );
  return stray && noSuchField(stray);
}
