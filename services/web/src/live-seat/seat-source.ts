import type { AnswerOf } from '@cardroom/client';
import type { UseQueryOptions } from '@tanstack/react-query';

export interface Wanted {
  playerId?: string;
  search?: string;
}

export type Found = AnswerOf<'wallClockPlayers'>;

/** Where the page reads its players: from the room as a member, or by a link. */
export type SeatSource = (wanted: Wanted) => UseQueryOptions<Found>;
