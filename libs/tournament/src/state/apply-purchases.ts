import { type ChipsBought, Purchase, type RanOutOfChips } from '@cardroom/contracts/seating';
import { termsOf } from '../club/prices.js';
import { closeEntry, noteComeback, undoBust, undoComeback } from './apply-field.js';
import { applyRelease, beginHandOver, changeEntrant, changeLink, recallTopUps } from './apply-seats.js';
import { type Comeback, type Entrant, entrantIn, NOWHERE } from './field.js';
import { outOfChipsOf, type TournamentDraft } from './tournament.js';

function count(draft: TournamentDraft, { playerId, purchase }: ChipsBought, change: 1 | -1): void {
  if (purchase === Purchase.REBUY) {
    draft.rebuys += change;
    changeEntrant(draft, playerId, { rebuys: entrantIn(draft.field, playerId).rebuys + change });
  } else {
    draft.addOns += change;
    changeEntrant(draft, playerId, { hasAddOn: change > 0 });
  }
}

/** Chips for an online player go with them to their seat, or else to the table that has their stack. */
function sendChips(draft: TournamentDraft, playerId: string, chips: number): void {
  const entrant = entrantIn(draft.field, playerId);
  const table = entrant.handOver?.from?.table ?? entrant.table;
  const isWithTable = table !== NOWHERE && !outOfChipsOf(draft, playerId);
  const added = isWithTable ? [{ moveId: String(++draft.handOvers), playerId, chips }] : [];
  if (!isWithTable) changeEntrant(draft, playerId, { chips: entrant.chips + chips });
  draft.outOfChips = draft.outOfChips.filter((each) => each.playerId !== playerId);
  if (table !== NOWHERE)
    changeLink(draft, table, ({ revision, topUps }) => ({
      revision: revision + 1,
      topUps: [...topUps, ...added],
    }));
}

export function applyPurchase(draft: TournamentDraft, bought: ChipsBought): void {
  const { playerId, purchase, request } = bought;
  const { cost, chips } = termsOf(draft.settings, purchase);
  count(draft, bought, 1);
  if (draft.settings.isOnline) {
    closeEntry(draft, request);
    draft.escrow += cost;
    return sendChips(draft, playerId, chips);
  }
  const was = entrantIn(draft.field, playerId);
  if (was.status === 'out') {
    noteComeback(draft, playerId, 'rebuy');
    undoBust(draft, playerId);
  }
  changeEntrant(draft, playerId, { chips: was.status === 'out' ? chips : was.chips + chips });
}

/** The comeback that a live player's last rebuy made, if it brought them back after a bust. */
export function comebackByLastRebuy({ comebacks, rebuys }: Entrant): Comeback | undefined {
  return comebacks.find((comeback) => comeback.by === 'rebuy' && comeback.rebuys === rebuys);
}

export function undoPurchase(draft: TournamentDraft, undone: ChipsBought): void {
  const { playerId, purchase } = undone;
  const was = entrantIn(draft.field, playerId);
  const isRebuy = purchase === Purchase.REBUY;
  if (isRebuy && comebackByLastRebuy(was)) undoComeback(draft, playerId);
  else
    changeEntrant(draft, playerId, {
      chips: Math.max(0, was.chips - termsOf(draft.settings, purchase).chips),
    });
  count(draft, undone, -1);
}

/**
 * Records online players who lost their chips and left their table. Each keeps their seat, and is sent back to it once
 * they have chips.
 */
export function applyLossOfChips(
  draft: TournamentDraft,
  { table, busts, offeredIds, untilMs }: RanOutOfChips,
  hand: number,
): void {
  for (const bust of busts) {
    const { playerId } = bust;
    changeEntrant(draft, playerId, { isAway: false, timeBankSeconds: bust.timeBankSeconds ?? null });
    const entrant = entrantIn(draft.field, playerId);
    if (entrant.handOver) applyRelease(draft, { ...entrant, playerId, stack: 0 });
    else {
      changeEntrant(draft, playerId, { chips: recallTopUps(draft, table, playerId) });
      beginHandOver(draft, { playerId, table, seat: entrant.seat, fromTable: NOWHERE, fromSeat: NOWHERE });
    }
    if (entrantIn(draft.field, playerId).chips > 0) continue;
    const offerEndsMs = offeredIds.includes(playerId) ? untilMs : null;
    draft.outOfChips = [...draft.outOfChips, { ...bust, table, hand, offerEndsMs }];
  }
}

/** Changes the end of the open offer to one player, or of all. */
export function changeOffers(draft: TournamentDraft, offerEndsMs: number | null, playerId?: string): void {
  draft.outOfChips = draft.outOfChips.map((each) =>
    each.offerEndsMs !== null && (playerId ?? each.playerId) === each.playerId
      ? { ...each, offerEndsMs }
      : each,
  );
}
