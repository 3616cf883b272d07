import type { Standing, TournamentView } from '@cardroom/client';
import { chips } from '../../chips/amounts.js';
import { recordWords } from '../../tournaments/club-words.js';
import { whereWords } from '../../tournaments/tournament-words.js';

const NAMES = new Intl.ListFormat('en');

/** All that a director may want to know of a player, on one line. */
export function playerWords({ mode }: TournamentView, player: Standing): string {
  const { isLocked, prize, knockedOutBy, bounty, bountiesWon, accountId, status } = player;
  return [
    whereWords(player),
    isLocked && 'Locked',
    prize > 0 && `Prize ${chips(prize)}`,
    knockedOutBy.length > 0 && `Knocked out by ${NAMES.format(knockedOutBy.map(({ name }) => name))}`,
    ...recordWords(player),
    bounty > 0 && (status === 'finished' ? `Bounty ${chips(bounty)} unclaimed` : `Bounty ${chips(bounty)}`),
    bountiesWon > 0 && `Won ${chips(bountiesWon)} in bounties`,
    mode === 'live' && accountId !== null && 'Member',
  ]
    .filter(Boolean)
    .join(' · ');
}
