import { randomUUID } from 'node:crypto';
import { createInbox, type Msg, type MsgHdrs, type NatsConnection } from '@nats-io/transport-node';

const NO_RESPONDERS = 503;

/** The inbox of one process. A service's login may listen only under its own prefix. */
export function inboxOf(nats: NatsConnection): string {
  return createInbox((nats as { options?: { inboxPrefix?: string } }).options?.inboxPrefix);
}

/**
 * Requests whose replies share one subscription. The library's own `request` builds an Error, with its stack, for
 * each one that succeeds, which was a twentieth of the cost of a poker action.
 */
export class Requests {
  private readonly waiting = new Map<string, (reply?: Msg) => void>();
  private readonly inbox: string;

  constructor(private readonly nats: NatsConnection) {
    this.inbox = inboxOf(nats);
    nats.subscribe(`${this.inbox}.*`, {
      callback: (error, reply) => {
        if (!error) this.waiting.get(reply.subject)?.(reply);
      },
    });
  }

  /** Gives nothing if nobody listens, or no reply comes in time. Throws if the request cannot be sent. */
  async send(
    subject: string,
    bytes: Uint8Array,
    timeoutMs: number,
    headers?: MsgHdrs,
  ): Promise<Msg | undefined> {
    const reply = await this.replyTo(subject, bytes, timeoutMs, headers);
    return reply?.headers?.code === NO_RESPONDERS ? undefined : reply;
  }

  /** Whether NATS says that nobody is subscribed to a subject. False if a subscriber is merely slow to answer. */
  async hasNoResponders(subject: string, timeoutMs: number): Promise<boolean> {
    return (await this.replyTo(subject, new Uint8Array(), timeoutMs))?.headers?.code === NO_RESPONDERS;
  }

  private replyTo(
    subject: string,
    bytes: Uint8Array,
    timeoutMs: number,
    headers?: MsgHdrs,
  ): Promise<Msg | undefined> {
    return new Promise((resolve) => {
      const reply = `${this.inbox}.${randomUUID()}`;
      this.nats.publish(subject, bytes, { reply, headers });
      const settle = (message?: Msg): void => {
        clearTimeout(timer);
        this.waiting.delete(reply);
        resolve(message);
      };
      const timer = setTimeout(settle, timeoutMs).unref();
      this.waiting.set(reply, settle);
    });
  }
}
