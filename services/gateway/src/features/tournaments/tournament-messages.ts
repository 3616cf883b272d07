import { SEATING_LOG as kind } from '@cardroom/contracts/seating';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Dispatch } from '../../transport/socket/dispatch.js';
import { Topics } from '../../transport/topics/topics.js';
import { PrivateEvents } from '../private-events/private-events.js';

/** Answers the socket's messages about tournaments. */
@Injectable()
export class TournamentMessages implements OnModuleInit {
  constructor(
    private readonly dispatch: Dispatch,
    private readonly topics: Topics,
    private readonly events: PrivateEvents,
  ) {}

  onModuleInit(): void {
    const { dispatch, topics } = this;
    dispatch.on(['watch_tournament'], async (client, { tournamentId: id, invite }) => {
      await this.events.admit(id, client.bearer, invite);
      await topics.watch(client, { kind, id });
    });
    dispatch.on(['unwatch_tournament'], (client, { tournamentId: id }) =>
      topics.unwatch(client, { kind, id }),
    );
  }
}
