import { ClientMessage, MessageId } from '@cardroom/contracts/api';
import { parsed, Refusal } from '../../base/refusal.js';
import { misspeltField } from './misspelt-field.js';
import { MESSAGE_BYTES_MAX, tooLarge } from './api-socket.js';

type Read =
  | { readonly id: MessageId | null; readonly message: ClientMessage; readonly refusal?: undefined }
  | { readonly id: MessageId | null; readonly message?: undefined; readonly refusal: Refusal };

function jsonIn(frame: Buffer): unknown {
  try {
    return JSON.parse(frame.toString());
  } catch {
    return undefined;
  }
}

/** Finds the id even in a bad message, so that its refusal reaches whoever is waiting. */
export function readMessage(frame: Buffer): Read {
  const json = jsonIn(frame);
  const id =
    MessageId.safeParse(typeof json === 'object' && json !== null && 'id' in json ? json.id : undefined)
      .data ?? null;
  if (frame.length > MESSAGE_BYTES_MAX) return { id, refusal: tooLarge() };
  if (json === undefined)
    return { id, refusal: new Refusal('INVALID_JSON', 'A message is one JSON object.') };
  const refusal = misspeltField(json);
  if (refusal) return { id, refusal };
  try {
    return { id, message: parsed(ClientMessage, json) };
  } catch (error) {
    if (error instanceof Refusal) return { id, refusal: error };
    throw error;
  }
}
