import type { TableView, TournamentView } from '@cardroom/client';
import { haltWords } from '../tournament-words.js';

/** Why a tournament's table deals no next hand: in a word for its bar, and in a sentence. */
export interface Wait {
  readonly label?: string;
  readonly words: string;
}

/** null while nothing holds the table up. */
export function waitAt({ status }: Pick<TableView, 'status'>, tournament: TournamentView): Wait | null {
  const { clock, round, talks, deal, isPrivate } = tournament;
  if (tournament.status === 'cancelled') return { label: 'cancelled', words: 'The tournament was cancelled' };
  if (tournament.status === 'finished')
    return {
      label: 'finished',
      words: deal?.forWinner === 0 ? 'The players made a deal' : 'The tournament is over',
    };
  if (status === 'closed' || status === 'closing') return null;
  if (talks) return { label: 'deal talks', words: 'Play is paused for talks of a deal' };
  if (clock.haltedBy) return { words: haltWords(clock) ?? 'Stopped' };
  if (clock.level.isBreak) return { label: 'break', words: 'The tournament is on a break' };
  // Hand-for-hand stops the clock too, but leaves the table open.
  if (round && status !== 'paused') return { words: 'Hand-for-hand: waiting for the other tables' };
  if (clock.status === 'paused')
    return { label: 'paused', words: `The ${isPrivate ? 'host' : 'director'} has paused the tournament` };
  return status === 'paused' ? { label: 'waiting', words: 'Waiting for more players at this table' } : null;
}
