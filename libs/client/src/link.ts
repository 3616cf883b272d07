import type { Ack, ClientMessage, ErrorMessage, ServerMessage } from '@cardroom/contracts/api';
import { CardroomError, unreachable } from './errors.js';

interface SocketEvents {
  readonly opened: () => void;
  readonly received: (text: string) => void;
  readonly closed: (code: number) => void;
}

export type OpenSocket = (
  url: string,
  events: SocketEvents,
) => { readonly send: (text: string) => void; readonly close: () => void };

/** A message from the server that answers no command. */
export type Push = Exclude<ServerMessage, Ack | ErrorMessage>;

/**
 * One socket, from opening to closing. It matches answers to commands, and closes on a message that it cannot parse.
 */
export class Link {
  /** Resolves to false if the socket ended first. */
  readonly opened: Promise<boolean>;
  /** Resolves to the close code, if the server gave one. */
  readonly ended: Promise<number | undefined>;
  readonly #socket: ReturnType<OpenSocket>;
  readonly #asked = new Map<unknown, (answer: Ack | CardroomError) => void>();
  #settleOpened: (isOpen: boolean) => void = () => undefined;
  #settleEnded: (code: number | undefined) => void = () => undefined;
  #isOver = false;

  constructor(
    open: (events: SocketEvents) => ReturnType<OpenSocket>,
    private readonly answerWithinMs: number,
    private readonly onPush: (message: Push) => void,
  ) {
    this.opened = new Promise((resolve) => (this.#settleOpened = resolve));
    this.ended = new Promise((resolve) => (this.#settleEnded = resolve));
    this.#socket = open({
      opened: () => this.#settleOpened(true),
      received: (text) => this.#receive(text),
      closed: (code) => this.end(code),
    });
    const timer = setTimeout(() => this.end(), answerWithinMs);
    void this.opened.then(() => clearTimeout(timer));
  }

  /** One attempt. Silence, or the socket's end, is an `UNREACHABLE`. */
  ask(message: ClientMessage & { id: string }): Promise<Ack> {
    if (this.#isOver) return Promise.reject(unreachable());
    return new Promise((resolve, reject) => {
      const text = JSON.stringify(message);
      const settle = (answer: Ack | CardroomError): void => {
        clearTimeout(timer);
        this.#asked.delete(message.id);
        if (answer instanceof CardroomError) reject(answer);
        else resolve(answer);
      };
      const timer = setTimeout(() => settle(unreachable()), this.answerWithinMs);
      this.#asked.set(message.id, settle);
      this.#socket.send(text);
    });
  }

  end(code?: number): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#socket.close();
    this.#settleOpened(false);
    this.#settleEnded(code);
    for (const settle of this.#asked.values()) settle(unreachable());
  }

  #receive(text: string): void {
    if (this.#isOver) return;
    const message = messageIn(text);
    if (!message) this.end();
    else if (message.type === 'ack') this.#asked.get(message.id)?.(message);
    else if (message.type !== 'error') this.onPush(message);
    else this.#asked.get(message.id)?.(new CardroomError(message.code, message.message, message));
  }
}

function messageIn(text: string): ServerMessage | null {
  try {
    return JSON.parse(text) as ServerMessage | null;
  } catch {
    return null;
  }
}
