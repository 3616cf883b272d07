import { setTimeout as sleep } from 'node:timers/promises';
import {
  Accepted,
  bytesOf,
  type Call,
  type Codec,
  commandSubjectOf,
  isAggregateId,
  type LogName,
  type Outcome,
  refuse,
  Reply,
  Request,
} from '@cardroom/contracts';
import type { ServerMessage } from '@cardroom/contracts/api';
import { Packet, type TopicName, topicSubjectOf } from '@cardroom/contracts/topics';
import {
  ArchiveError,
  backoffMs,
  currentTraceparent,
  inSpan,
  type IssuedCommand,
  partitionOf,
  LoopPass,
  pause,
  Requests,
} from '@cardroom/event-log';
import type { Msg, NatsConnection, Subscription } from '@nats-io/transport-node';
import type { Logger } from 'pino';
import { readInput } from './read-input.js';
import { type Answering, Repeats } from './repeats.js';
import { pack } from './topics/packets.js';

const ATTEMPT_MS = 5000;
const IN_FLIGHT_MAX = 10_000;
/** How long a stop waits for NATS to pass on the requests that were already on their way. */
const DRAIN_MS = 1000;
/** An instance says here, in plain text, that it has begun to answer a partition's commands. */
const TAKEOVER_SUBJECT = 'notice.takeover';
const NO_REPLY: Reply = { answer: undefined, isRepeat: false };

/** Whether a refusal's code means "ask again later". Every other refusal is a definite answer. */
export function isTransient(code: string): boolean {
  return code === 'UNAVAILABLE' || code === 'OVERLOADED' || code === 'ROOM_HALTED';
}

interface CallOptions {
  /** How long to go on asking while there is no definite answer; 0 asks once. */
  readonly retryForMs?: number;
  /** How long one answer may take. */
  readonly timeoutMs?: number;
  /** Ends the asking early, so that a duty which has been given up cannot hold up a shutdown. */
  readonly signal?: AbortSignal | undefined;
}

/** Requests and notices between services. Nothing here is durable: that is the log's job. */
export class Bus {
  readonly repeats = new Repeats();
  private readonly served = new Set<Subscription>();
  private readonly inFlight = new Set<Promise<void>>();
  private readonly loopPass = new LoopPass();
  private readonly requests: Requests;
  /** For each command subject, the functions that end the waits of its unanswered commands. */
  private readonly awaiting = new Map<string, Set<() => void>>();
  private isHearingTakeovers = false;

  constructor(
    readonly nats: NatsConnection,
    private readonly logger: Logger,
  ) {
    this.requests = new Requests(nats);
  }

  /** Never throws: silence comes back as an UNAVAILABLE refusal. With a `commandId`, a repeat is noted in `repeats`. */
  call<Input, Output>(
    call: Call<Input, Output>,
    input: Input,
    options: CallOptions = {},
    commandId = '',
  ): Promise<Outcome<Output>> {
    const request = { payload: bytesOf(call.input, input), aggregateId: '', commandId };
    return this.ask(call.subject, request, call.output, options);
  }

  /** Sends a command to whichever instance owns the aggregate, waiting out a takeover. */
  async command<Command>(
    target: { readonly name: LogName; readonly commands: Codec<Command> },
    aggregateId: string,
    { commandId, command }: IssuedCommand<Command>,
    signal?: AbortSignal,
  ): Promise<Outcome<Accepted>> {
    const request = { payload: bytesOf(target.commands, command), aggregateId, commandId };
    const subject = commandSubjectOf(target.name, partitionOf(aggregateId));
    if (!this.isHearingTakeovers)
      this.onTakeover((taken) => this.awaiting.get(taken)?.forEach((end) => end()));
    this.isHearingTakeovers = true;
    await this.loopPass.ends();
    return this.ask(subject, request, Accepted, { retryForMs: 8000, signal }, (reply) =>
      this.unlessTakenOver(subject, reply),
    );
  }

  /** Hears the subject of a partition's commands each time that an instance takes it up. */
  onTakeover(hear: (commandSubject: string) => void): () => void {
    return this.listen(TAKEOVER_SUBJECT, ({ data }) => hear(Buffer.from(data).toString()));
  }

  /**
   * Answers a call on one instance, until the returned function is called. Input that the call does not take is refused
   * as INVALID_INPUT without reaching the handler, and a throw is answered as UNAVAILABLE.
   */
  serve<Input, Output>(
    call: Call<Input, Output>,
    handle: (input: Input) => Outcome<Output> | Promise<Outcome<Output>>,
  ): () => void {
    return this.answer(
      call.subject,
      call.output,
      ({ payload }) => {
        const input = readInput(call.input, payload);
        return Promise.resolve(input.ok ? handle(input.value) : input);
      },
      'service',
    );
  }

  /**
   * Answers requests until the returned function is called. Without a `queue` this instance is the subject's only
   * owner, and announces the takeover.
   */
  answer<Output>(
    subject: string,
    output: Codec<Output>,
    handle: (request: Request) => Promise<Outcome<Output>>,
    queue?: string,
  ): () => void {
    const spanName = subject.replace(/\.\d+$/, '');
    const replyTo = async (message: Msg): Promise<{ outcome: Outcome<Output>; isRepeat?: boolean }> => {
      if (this.inFlight.size >= IN_FLIGHT_MAX)
        return { outcome: refuse('OVERLOADED', 'The service is busy. Try again shortly.') };
      let answering: Answering | undefined;
      try {
        const request = Request.decode(message.data);
        if (request.commandId !== '') answering = this.repeats.begin(request.commandId);
        const outcome = await inSpan(spanName, request.traceparent, () => handle(request));
        return { outcome, isRepeat: answering?.isRepeat };
      } catch (err) {
        this.logger.error({ err, subject }, 'A request failed');
        return {
          outcome: err instanceof ArchiveError ? refuse('UNAVAILABLE', err.message) : unavailable(subject),
        };
      } finally {
        if (answering) this.repeats.end(answering);
      }
    };
    const subscription = this.nats.subscribe(subject, {
      queue,
      callback: (error, message) => {
        if (error) return;
        const work = replyTo(message)
          .then(async ({ outcome, isRepeat = false }) => {
            await this.loopPass.ends();
            message.respond(encodeReply(outcome, output, isRepeat));
          })
          .catch((err: unknown) => this.logger.error({ err, subject }, 'An answer could not be sent'))
          .finally(() => this.inFlight.delete(work));
        this.inFlight.add(work);
      },
    });
    this.served.add(subscription);
    if (queue === undefined) this.announceTakeover(subject);
    return () => void this.drain(subscription);
  }

  publish<Message>(subject: string, codec: Codec<Message>, message: Message): void {
    this.nats.publish(subject, bytesOf(codec, message));
  }

  /**
   * Sends a message to every socket that follows a topic without versions. It is lost if a gateway is cut off. A
   * gateway passes on one message for each `onceKey`.
   */
  tell(topic: TopicName, message: ServerMessage, onceKey?: string): void {
    if (isAggregateId(topic.id)) this.sendPacket(topic, pack(topic, { frames: [{ message }], onceKey }));
  }

  /**
   * Publishes at the end of this pass of the event loop: in one write with the pass's answers, and before any later
   * answer.
   */
  sendPacket(topic: TopicName, packet: Packet): void {
    this.loopPass
      .ends()
      .then(() => this.publish(topicSubjectOf(topic), Packet, packet))
      .catch((err: unknown) => this.logger.error({ err, ...topic }, 'Frames could not be sent'));
  }

  /** Hears each notice at most once, until the returned function is called. */
  listen(subject: string, hear: (message: Msg) => void): () => void {
    const subscription = this.nats.subscribe(subject, {
      callback: (error, message) => {
        try {
          if (error) throw error;
          hear(message);
        } catch (err) {
          this.logger.error({ err, subject }, 'A notice could not be handled');
        }
      },
    });
    return () => subscription.unsubscribe();
  }

  /** Takes no more requests, and answers those in hand. */
  async stopServing(): Promise<void> {
    const drained = new AbortController();
    void Promise.all([...this.served].map((each) => this.drain(each))).then(() => drained.abort());
    await pause(DRAIN_MS, drained.signal);
    await Promise.all(this.inFlight);
  }

  /** Unsubscribing would drop the requests that NATS has already sent, and their callers would wait out a timeout. */
  private async drain(subscription: Subscription): Promise<void> {
    await subscription.drain().catch(() => undefined);
    this.served.delete(subscription);
  }

  /**
   * Announces at the end of this pass of the event loop, when the partition's other subscriptions have been made too.
   */
  private announceTakeover(subject: string): void {
    this.loopPass
      .ends()
      .then(() => this.nats.publish(TAKEOVER_SUBJECT, Buffer.from(subject)))
      .catch((err: unknown) => this.logger.error({ err, subject }, 'A takeover could not be announced'));
  }

  /** A command that went to an owner which has since been replaced may never be answered, so it is sent again. */
  private unlessTakenOver(subject: string, reply: Promise<Msg | undefined>): Promise<Msg | undefined> {
    const waits = this.awaiting.get(subject) ?? new Set();
    this.awaiting.set(subject, waits);
    return new Promise((resolve) => {
      const end = (message?: Msg): void => {
        waits.delete(end);
        resolve(message);
      };
      waits.add(end);
      void reply.then(end);
    });
  }

  private async ask<Output>(
    subject: string,
    { payload, aggregateId, commandId }: Omit<Request, 'traceparent'>,
    output: Codec<Output>,
    { retryForMs = 0, timeoutMs = ATTEMPT_MS, signal }: CallOptions,
    awaitReply = (reply: Promise<Msg | undefined>): Promise<Msg | undefined> => reply,
  ): Promise<Outcome<Output>> {
    const bytes = bytesOf(Request, { payload, aggregateId, commandId, traceparent: currentTraceparent() });
    const untilMs = Date.now() + retryForMs;
    for (let failures = 1; ; failures++) {
      const reply = await awaitReply(this.requests.send(subject, bytes, timeoutMs).catch(() => undefined));
      const { answer, isRepeat } = reply ? Reply.decode(reply.data) : NO_REPLY;
      // Only the first attempt counts: a later one may repeat this loop's own first try, which the client sent only
      // once.
      if (isRepeat && failures === 1) this.repeats.note(commandId);
      if (answer?.$case === 'payload') return { ok: true, value: output.decode(answer.value) };
      // An overloaded service is spared the retries; the client is told to come back later.
      if (answer && answer.value.code !== 'UNAVAILABLE') return { ok: false, refusal: answer.value };
      if (Date.now() >= untilMs || signal?.aborted)
        return answer ? { ok: false, refusal: answer.value } : unavailable(subject);
      await sleep(Math.min(backoffMs(failures), 250));
    }
  }
}

function unavailable(subject: string): Outcome<never> {
  return refuse(
    'UNAVAILABLE',
    `The ${subject.split('.')[1] ?? ''} service did not answer. Try again shortly.`,
  );
}

function encodeReply<Output>(outcome: Outcome<Output>, output: Codec<Output>, isRepeat: boolean): Uint8Array {
  return bytesOf(Reply, {
    isRepeat,
    answer: outcome.ok
      ? { $case: 'payload', value: bytesOf(output, outcome.value) }
      : { $case: 'refusal', value: outcome.refusal },
  });
}
