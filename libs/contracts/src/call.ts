import type { BinaryWriter } from '@bufbuild/protobuf/wire';
import type { z } from 'zod';

/** The part of a generated message that turns it into bytes and back. */
export interface Codec<Message> {
  encode(message: Message, writer?: BinaryWriter): { finish(): Uint8Array };
  decode(bytes: Uint8Array): Message;
}

/** The service refuses what does not fit the schema, so that its handler sees only what does. */
export interface InputCodec<Input> extends Codec<Input> {
  readonly schema?: z.ZodType<Input>;
}

/** A request that any instance of a service can answer. Asking twice must do no more than asking once. */
export interface Call<Input, Output> {
  readonly subject: string;
  readonly input: InputCodec<Input>;
  readonly output: Codec<Output>;
}

export function call<Input, Output>(
  subject: string,
  input: InputCodec<Input>,
  output: Codec<Output>,
): Call<Input, Output> {
  return { subject: `call.${subject}`, input, output };
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A JSON codec for an answer. A JSON request must use `checked` instead, since nothing else validates its shape. */
export function json<Message>(): Codec<Message> {
  return {
    encode: (message) => ({ finish: () => encoder.encode(JSON.stringify(message)) }),
    decode: (bytes) => JSON.parse(decoder.decode(bytes)) as Message,
  };
}

/** A call's input that must fit a schema. It travels as JSON unless a generated message is given. */
export function checked<Input extends Message, Message = Input>(
  schema: z.ZodType<Input>,
  codec: Codec<Message> = json(),
): InputCodec<Input> {
  return { ...(codec as Codec<Input>), schema };
}
