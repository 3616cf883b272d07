import type { CasinoMove, CasinoView } from '@cardroom/contracts/api';
import { CASINO_LOG, type CasinoFacts, casinoLog } from '@cardroom/contracts/casino';
import type { TopicName } from '@cardroom/contracts/topics';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Refusal, valueOf } from '../../base/refusal.js';
import { Pictures } from '../../transport/topics/pictures.js';
import { DisabledGames } from '../games/disabled-games.js';
import { RoomState } from '../room/room-state.js';

/** A table or game, as a player names it. */
export interface Named {
  readonly game: string;
  readonly id: string;
}

export function casinoTopic(id: string): TopicName {
  return { kind: CASINO_LOG, id };
}

/** Answers "not found" for another player's own game, and for a table that is named under the wrong game. */
export function mustAdmit(playerId: string, game: string, facts: CasinoFacts): void {
  if (facts.game !== game || (facts.playerId ?? playerId) !== playerId)
    throw new Refusal('GAME_NOT_FOUND', 'There is no such table or game.');
}

/** Reads the casino's tables and sends them moves, in the same way for every game. */
@Injectable()
export class Casino {
  constructor(
    private readonly bus: Bus,
    private readonly pictures: Pictures,
    private readonly disabled: DisabledGames,
    private readonly room: RoomState,
  ) {}

  async look(playerId: string, { game, id }: Named): Promise<CasinoView> {
    this.room.mustNotBeHalted();
    const picture = await this.pictures.of<CasinoFacts>(casinoTopic(id), playerId);
    mustAdmit(playerId, game, picture.facts);
    return picture.stateFor(playerId) as CasinoView;
  }

  /** Refuses a move in a disabled game unless it stakes nothing, so that games under way can be finished. */
  async mustTake({ game, id }: Named, moveType: string): Promise<void> {
    if (!this.disabled.decisionOn(game)) return;
    const { facts } = await this.pictures.of<CasinoFacts>(casinoTopic(id));
    if (!facts.movesWithoutStake.includes(moveType)) this.disabled.mustOffer(game);
  }

  /** Gives the version that the move reached, or throws its refusal. */
  async move(playerId: string, named: Named, move: CasinoMove, commandId: string): Promise<number> {
    await this.mustTake(named, move.type);
    const value = { game: named.game, playerId, json: JSON.stringify(move) };
    const command = { command: { $case: 'move', value } } as const;
    const { version } = valueOf(await this.bus.command(casinoLog, named.id, { commandId, command }));
    this.pictures.notePassedOn(casinoTopic(named.id), version);
    return version;
  }
}
