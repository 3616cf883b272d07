import { BinaryWriter } from '@bufbuild/protobuf/wire';
import type { Codec } from './call.js';

let spare: BinaryWriter | undefined;

/** Encodes with a writer that is kept, since a new one spends more on growing its buffer than on writing. */
export function bytesOf<Message>(codec: Codec<Message>, message: Message): Uint8Array {
  const writer = spare ?? new BinaryWriter();
  // A writer that throws is left half full, and is not used again.
  spare = undefined;
  const bytes = codec.encode(message, writer).finish();
  spare = writer;
  return bytes;
}
