import type { BinaryWriter } from '@bufbuild/protobuf/wire';

/** The part of a generated message that turns it into bytes and back. */
export interface Codec<Message> {
  encode(message: Message, writer?: BinaryWriter): { finish(): Uint8Array };
  decode(bytes: Uint8Array): Message;
}

/** A request that any instance of a service can answer. Asking twice must do no more than asking once. */
export interface Call<Input, Output> {
  readonly subject: string;
  readonly input: Codec<Input>;
  readonly output: Codec<Output>;
}

export function call<Input, Output>(
  subject: string,
  input: Codec<Input>,
  output: Codec<Output>,
): Call<Input, Output> {
  return { subject: `call.${subject}`, input, output };
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** For an answer that is already in the public API's shape, and that the gateway only passes on. */
export function json<Message>(): Codec<Message> {
  return {
    encode: (message) => ({ finish: () => encoder.encode(JSON.stringify(message)) }),
    decode: (bytes) => JSON.parse(decoder.decode(bytes)) as Message,
  };
}
