import { aggregateIdIn, Parked, type ParkedCommit, projectionCalls } from '@cardroom/contracts';
import type { AnswerOf, ParkedNote } from '@cardroom/contracts/api';
import { EventStore, NOT_PARKED, type Stored } from '@cardroom/event-log';
import { Bus, isTransient, paged } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { Refusal, valueOf } from '../../base/refusal.js';
import { AdminLog } from '../../members/admin-log/admin-log.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { SERVICES } from '../heartbeat/heartbeat.js';

const PATIENCE = { timeoutMs: 4.5 * 60 * 1000 };
const CALLS = SERVICES.map(projectionCalls);

type Done = AnswerOf<'retryParked'>;

function noteOf({ bytes }: Stored): ParkedNote {
  const { projection, sequence, subject, reason, atMs } = Parked.decode(bytes);
  const log = subject.slice(0, subject.indexOf('.'));
  return { projection, sequence, log, aggregateId: aggregateIdIn(subject), reason, at: atMs };
}

@Controller()
export class ProjectionsController {
  constructor(
    private readonly store: EventStore,
    private readonly bus: Bus,
    private readonly adminLog: AdminLog,
  ) {}

  @Route('parkedCommits')
  async parked(@Ask() { query }: Asked<'parkedCommits'>): Promise<AnswerOf<'parkedCommits'>> {
    const notes: Stored[] = [];
    for await (const note of (await this.store.parked()).read('parked.*.*', Number(query.cursor ?? 0))) {
      if (notes.push(note) > query.limit) break;
    }
    return paged(notes, query.limit, noteOf, ({ sequence }) => String(sequence));
  }

  @Route('retryParked')
  retry(@Ask() { params, commandId }: Asked<'retryParked'>): Promise<Done> {
    return this.unpark('retry', params, commandId);
  }

  @Route('dismissParked')
  dismiss(@Ask() { params, commandId }: Asked<'dismissParked'>): Promise<Done> {
    return this.unpark('dismiss', params, commandId);
  }

  @Route('rebuild')
  async rebuild(): Promise<AnswerOf<'rebuild'>> {
    const answers = await Promise.all(CALLS.map(({ rebuild }) => this.bus.call(rebuild, {}, PATIENCE)));
    return { projections: answers.flatMap((answer) => valueOf(answer).projections) };
  }

  @Route('rebuildProgress')
  async positions(): Promise<AnswerOf<'rebuildProgress'>> {
    const answers = await Promise.all(CALLS.map(({ positions }) => this.bus.call(positions, {})));
    return { positions: answers.flatMap((answer) => valueOf(answer).positions) };
  }

  /** Every service is asked, and all but the projection's own say that they have no such commit. */
  private async unpark(verb: 'retry' | 'dismiss', commit: ParkedCommit, commandId: string): Promise<Done> {
    if (await this.adminLog.hasDone(commandId, `${verb}Parked`, commit)) return {};
    const answers = await Promise.all(CALLS.map((calls) => this.bus.call(calls[verb], commit, PATIENCE)));
    if (answers.some(({ ok }) => ok)) return {};
    const refusals = answers
      .flatMap((answer) => (answer.ok ? [] : [answer.refusal]))
      .filter(({ code }) => code !== NOT_PARKED.refusal.code);
    const { code, message } =
      refusals.find((each) => !isTransient(each.code)) ?? refusals[0] ?? NOT_PARKED.refusal;
    throw new Refusal(code, message);
  }
}
