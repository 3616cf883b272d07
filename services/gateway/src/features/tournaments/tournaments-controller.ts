import type { AnswerOf, TournamentChange, TournamentClock, TournamentView } from '@cardroom/contracts/api';
import { type Change, seatingCalls } from '@cardroom/contracts/seating';
import { hasRole } from '@cardroom/service-kit/tokens';
import { Controller } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { DisabledGames, gamesOf } from '../games/disabled-games.js';
import { type About, type Command, Seating } from './seating.js';

function changeOf(change: TournamentChange): Change {
  const { name, startsAt, levels = [], payouts = [], autoBalance, version, formerIndexes } = change;
  return {
    name,
    startsAt,
    levels: levels.map((level) => ({ ...level, ante: level.ante ?? undefined })),
    payouts,
    autoBalance,
    version,
    former: formerIndexes && { indexes: formerIndexes.map((at) => at ?? -1) },
  };
}

@Controller()
export class TournamentsController {
  constructor(
    private readonly seating: Seating,
    private readonly disabled: DisabledGames,
  ) {}

  @Route('tournaments')
  list(@Ask() { query }: Asked<'tournaments'>): Promise<AnswerOf<'tournaments'>> {
    return this.seating.ask(seatingCalls.tournaments, query);
  }

  @Route('createTournament')
  create(@Ask() { body, bearer, commandId }: Asked<'createTournament'>): Promise<TournamentView> {
    if (!hasRole(bearer, 'director') && body.format !== 'sit_and_go')
      throw new Refusal('FORBIDDEN', "The room's bots may open only a sit-and-go.");
    if (body.mode === 'online')
      this.disabled.mustOffer(...gamesOf(body.gameType ?? 'TEXAS_HOLDEM', body.variants));
    const id = idFrom(commandId);
    const value = { ...body, id, variants: body.variants ?? [], change: changeOf(body) };
    return this.change({ params: { id }, bearer, commandId }, { $case: 'create', value });
  }

  @Route('tournament')
  view(@Ask() { params }: Asked<'tournament'>): Promise<TournamentView> {
    return this.seating.ask(seatingCalls.tournament, params);
  }

  @Route('changeTournament')
  changeSettings(@Ask() asked: Asked<'changeTournament'>): Promise<TournamentView> {
    return this.change(asked, { $case: 'change', value: changeOf(asked.body) });
  }

  @Route('startTournament')
  start(@Ask() asked: Asked<'startTournament'>): Promise<TournamentView> {
    return this.change(asked, { $case: 'start', value: {} });
  }

  @Route('cancelTournament')
  cancel(@Ask() asked: Asked<'cancelTournament'>): Promise<TournamentView> {
    return this.change(asked, { $case: 'cancel', value: {} });
  }

  @Route('tournamentClock')
  async clock(@Ask() { params }: Asked<'tournamentClock'>): Promise<TournamentClock> {
    return (await this.seating.ask(seatingCalls.tournament, params)).clock;
  }

  @Route('pauseClock')
  async pause(@Ask() asked: Asked<'pauseClock'>): Promise<TournamentClock> {
    return (await this.change(asked, { $case: 'pauseClock', value: {} })).clock;
  }

  @Route('resumeClock')
  async resume(@Ask() asked: Asked<'resumeClock'>): Promise<TournamentClock> {
    return (await this.change(asked, { $case: 'resumeClock', value: {} })).clock;
  }

  @Route('setClock')
  async setClock(@Ask() asked: Asked<'setClock'>): Promise<TournamentClock> {
    return (await this.change(asked, { $case: 'setClock', value: asked.body })).clock;
  }

  @Route('setHandForHand')
  setHandForHand(@Ask() asked: Asked<'setHandForHand'>): Promise<TournamentView> {
    return this.change(asked, { $case: 'setHandForHand', value: asked.body });
  }

  @Route('completeHand')
  completeHand(@Ask() asked: Asked<'completeHand'>): Promise<TournamentView> {
    return this.change(asked, { $case: 'completeHand', value: { ...asked.params, ...asked.body } });
  }

  @Route('prizes')
  prizes(@Ask() { params, query }: Asked<'prizes'>): Promise<AnswerOf<'prizes'>> {
    return this.seating.ask(seatingCalls.prizes, { ...params, ...query });
  }

  @Route('auditTrail')
  audit(@Ask() { params, query }: Asked<'auditTrail'>): Promise<AnswerOf<'auditTrail'>> {
    return this.seating.ask(seatingCalls.audit, { ...params, ...query });
  }

  private change(about: About, command: Command): Promise<TournamentView> {
    return this.seating.change(about, command, seatingCalls.tournament);
  }
}
