import type { Call, Outcome } from '@cardroom/contracts';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { HistoryProjection } from './history-projection.js';

/** Serves a call that reads the hand histories, only while they are whole. */
@Injectable()
export class HistoryAnswers {
  constructor(
    private readonly projection: HistoryProjection,
    private readonly bus: Bus,
  ) {}

  serve<Input, Output>(call: Call<Input, Output>, handle: (input: Input) => Promise<Outcome<Output>>): void {
    this.bus.serve(call, (input) => this.projection.bookmark.read(() => handle(input)));
  }
}
