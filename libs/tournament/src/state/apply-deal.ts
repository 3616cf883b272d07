import type { Deal, TalksOpened } from '@cardroom/contracts/seating';
import { applyPlaces, bringBack } from './apply-field.js';
import { takeOffFloor } from './apply-seats.js';
import { entrantIn } from './field.js';
import type { Talks, Tournament, TournamentDraft } from './tournament.js';

export function talksAskedNow({ talksAsked, clock, playersLeft }: Tournament): Tournament['talksAsked'] {
  return talksAsked.filter(
    (each) => each.levelIndex === clock.levelIndex && each.playersLeft === playersLeft,
  );
}

export function openTalks(draft: TournamentDraft, { untilMs, playerId }: TalksOpened): void {
  const { settings, clock, playersLeft } = draft;
  draft.talks = {
    number: ++draft.talksOpened,
    isCounted: !settings.isOnline,
    endsMs: untilMs ?? null,
    proposal: null,
  };
  if (playerId !== undefined)
    draft.talksAsked = [...talksAskedNow(draft), { playerId, levelIndex: clock.levelIndex, playersLeft }];
}

export function changeTalks(draft: TournamentDraft, change: Partial<Talks>): void {
  if (!draft.talks) throw new Error(`Tournament ${draft.id} has no talks.`);
  draft.talks = { ...draft.talks, ...change };
}

export function applyYes(draft: TournamentDraft, playerId: string): void {
  const proposal = draft.talks?.proposal;
  if (!proposal) throw new Error(`Tournament ${draft.id} has no proposal.`);
  changeTalks(draft, { proposal: { ...proposal, acceptedBy: [...proposal.acceptedBy, playerId] } });
}

/** Those whom a deal puts out. Its shares are listed by chips, and the first is the champion's. */
export function runnersUpIn({ shares, forWinner }: Deal): string[] {
  return forWinner > 0 ? [] : shares.slice(1).map(({ playerId }) => playerId);
}

/**
 * Applies a deal, and places those whom it puts out. Equal stacks tie, unless the players typed unequal shares for
 * them.
 */
export function applyDeal(draft: TournamentDraft, deal: Deal): void {
  draft.talks = null;
  draft.deal = deal;
  const rankOf = (id: string): string => {
    const share = deal.method === 'custom' ? deal.shares.find(({ playerId }) => playerId === id) : undefined;
    return [entrantIn(draft.field, id).chips, share?.amount].join();
  };
  const runnersUp = runnersUpIn(deal);
  for (const id of runnersUp) takeOffFloor(draft, id, 'out');
  for (const rank of new Set(runnersUp.map(rankOf).reverse()))
    applyPlaces(
      draft,
      runnersUp.filter((id) => rankOf(id) === rank),
    );
}

export function undoDeal(draft: TournamentDraft): void {
  for (const id of draft.deal ? runnersUpIn(draft.deal) : []) bringBack(draft, id);
  draft.deal = null;
}
