import type {
  AnswerOf,
  BalanceStatus,
  SeatAssignment,
  SuggestionOutcome,
  TournamentView,
} from '@cardroom/contracts/api';
import { seatingCalls } from '@cardroom/contracts/seating';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Seating } from './seating.js';

@Controller()
export class SeatsController {
  constructor(private readonly seating: Seating) {}

  @Route('autoSeat')
  propose(@Ask() { params }: Asked<'autoSeat'>): Promise<SeatAssignment> {
    return this.seating.ask(seatingCalls.proposeSeat, params);
  }

  @Route('seatPlayer')
  async seat(@Ask() asked: Asked<'seatPlayer'>): Promise<SeatAssignment> {
    const { tableId, seatPosition } = asked.body;
    const value = { playerId: asked.params.playerId, tableId, seatPosition };
    const about = { ...asked, params: { ...asked.params, tableId } };
    const table = await this.seating.change(about, { $case: 'seatPlayer', value }, seatingCalls.table);
    return { ...value, tableName: table.name };
  }

  @Route('swapSeats')
  async swap(@Ask() asked: Asked<'swapSeats'>): Promise<object> {
    await this.seating.command(asked, { $case: 'swapSeats', value: asked.body });
    return {};
  }

  @Route('drawSeats')
  async draw(@Ask() asked: Asked<'drawSeats'>): Promise<TournamentView> {
    await this.seating.command(asked, { $case: 'drawSeats', value: {} });
    // The latest, since a large draw goes on after the command's own version.
    return this.seating.ask(seatingCalls.tournament, asked.params);
  }

  @Route('balance')
  balance(@Ask() { params }: Asked<'balance'>): Promise<BalanceStatus> {
    return this.seating.ask(seatingCalls.balance, params);
  }

  @Route('suggestMoves')
  async suggest(@Ask() asked: Asked<'suggestMoves'>): Promise<AnswerOf<'suggestMoves'>> {
    await this.seating.ask(seatingCalls.noteButtons, asked.params);
    const { suggestions } = await this.seating.change(
      asked,
      { $case: 'suggestMoves', value: {} },
      seatingCalls.balance,
    );
    return { suggestions };
  }

  @Route('acceptSuggestion')
  async accept(@Ask() asked: Asked<'acceptSuggestion'>): Promise<SuggestionOutcome> {
    const command = { $case: 'acceptSuggestion', value: { ...asked.params, ...asked.body } } as const;
    const balance = await this.seating.change(asked, command, seatingCalls.balanceSummary);
    return { id: asked.params.suggestionId, status: 'accepted', ...balance };
  }

  @Route('cancelSuggestion')
  async cancel(@Ask() asked: Asked<'cancelSuggestion'>): Promise<SuggestionOutcome> {
    const command = { $case: 'cancelSuggestion', value: asked.params } as const;
    const balance = await this.seating.change(asked, command, seatingCalls.balanceSummary);
    return { id: asked.params.suggestionId, status: 'cancelled', ...balance };
  }
}
