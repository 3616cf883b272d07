import type { NatsConnection } from '@nats-io/transport-node';
import { Requests } from './requests.js';

/** How a service's instances learn that one of them has lost its connection, as a killed process does at once. */
export interface Probes {
  /** Makes this instance known under its name in the lease book, for as long as its connection lasts. */
  answerAs(member: string): void;
  /** False for an instance that is only silent: a frozen process keeps its connection. */
  isDisconnected(member: string, timeoutMs: number): Promise<boolean>;
}

/** Each instance subscribes to a subject of its own, and NATS says "no responders" once that subscription is gone. */
export class NatsProbes implements Probes {
  private readonly requests: Requests;

  constructor(
    private readonly nats: NatsConnection,
    private readonly service: string,
  ) {
    this.requests = new Requests(nats);
  }

  answerAs(member: string): void {
    this.nats.subscribe(this.subjectOf(member), {
      callback: (error, probe) => {
        if (!error && !this.nats.isClosed()) probe.respond(new Uint8Array());
      },
    });
  }

  isDisconnected(member: string, timeoutMs: number): Promise<boolean> {
    return this.requests.hasNoResponders(this.subjectOf(member), timeoutMs).catch(() => false);
  }

  /** The subject is under the service's `call.` prefix, where no other service's login may subscribe. */
  private subjectOf(member: string): string {
    return `call.${this.service}.instance.${member}`;
  }
}
