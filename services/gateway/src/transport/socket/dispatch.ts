import { type ClientMessage, isSiteOnly, isVisitor, VISITOR_MESSAGES } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { notForSites, notForVisitors } from '../bearers.js';
import type { Client } from './client.js';

export type Request = Exclude<ClientMessage, { type: 'auth' | 'ping' }>;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;

/** Returning means "ack", and a `Refusal` is thrown. The command id is the same when a message is sent again. */
type Handler<Message> = (client: Client, message: Message, commandId: string) => Promise<void> | void;

/** Which feature answers which of a signed-in client's messages. */
@Injectable()
export class Dispatch {
  private readonly handlers = new Map<string, Handler<Request>>();

  on<Type extends Request['type']>(types: readonly Type[], handler: Handler<RequestOf<Type>>): void {
    for (const type of types) this.handlers.set(type, handler as Handler<Request>);
  }

  async handle(client: Client, message: Request, commandId: string): Promise<void> {
    if (isVisitor(client.bearer) && !VISITOR_MESSAGES.includes(message.type)) throw notForVisitors();
    if (isSiteOnly(client.bearer)) throw notForSites();
    const handler = this.handlers.get(message.type);
    if (!handler) throw new Error(`Nothing answers ${message.type}.`);
    await handler(client, message, commandId);
  }
}
