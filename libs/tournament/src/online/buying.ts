import { IN_MAINTENANCE, refuse, type Refused } from '@cardroom/contracts';
import { type Buy, type NoteStack, Purchase } from '@cardroom/contracts/seating';
import { termsOf } from '../club/prices.js';
import { whyNotBuy } from '../club/purchases.js';
import { entrantNamed } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { type Entrant, entrantIn } from '../state/field.js';
import { findTable } from '../state/floor.js';
import { outOfChipsOf, type Tournament } from '../state/tournament.js';
import { whyNotAskWallet } from './registration.js';

const NOT_AT_A_TABLE = refuse('PLAYER_MOVING', 'Your table could not count your chips just now. Try again.');

/** What an online player has bought, and their table has not yet added. */
export function chipsOnTheWayTo({ floor }: Tournament, { id, table, handOver }: Entrant): number {
  const topUps = findTable(floor, handOver?.from?.table ?? table)?.link.topUps ?? [];
  return topUps.reduce((sum, { playerId, chips }) => (playerId === id ? sum + chips : sum), 0);
}

function charge(
  ruling: Ruling,
  { id: playerId, name, isBot }: Entrant,
  purchase: Purchase,
  commandId: string,
): void {
  const { cost } = termsOf(ruling.tournament.settings, purchase);
  ruling.log(
    cost === 0
      ? { $case: 'chipsBought', value: { playerId, purchase } }
      : {
          $case: 'entryRequested',
          value: { playerId, name, isBot, buyIn: cost, fee: 0, commandId, purchase },
        },
  );
}

/** The tournament does not know a player's stack, so a rebuy by one who has chips waits for their table's count. */
export function buyOnline(ruling: Ruling, { playerId, purchase }: Buy): Refused | undefined {
  const { tournament, moment } = ruling;
  const found = entrantNamed(tournament, playerId);
  if (!found.ok) return found;
  const refusal = whyNotBuy(tournament, found.value, purchase, 0) ?? whyNotAskWallet(tournament, playerId);
  if (refusal) return refusal;
  if (moment.maintenance) return IN_MAINTENANCE;
  const { commandId } = moment;
  if (purchase !== Purchase.REBUY || outOfChipsOf(tournament, playerId))
    charge(ruling, found.value, purchase, commandId);
  else if (chipsOnTheWayTo(tournament, found.value) > 0)
    return refuse('CHIPS_ON_THE_WAY', 'The chips of your last rebuy come when this hand ends.');
  else ruling.log({ $case: 'rebuyAsked', value: { playerId, commandId } });
  return undefined;
}

/** An answer that comes twice does nothing the second time. */
export function noteStack(ruling: Ruling, { commandId, stack: counted }: NoteStack): void {
  const { tournament } = ruling;
  const asked = tournament.rebuysAsked.find((each) => each.commandId === commandId);
  if (!asked) return;
  const entrant = entrantIn(tournament.field, asked.playerId);
  const stack = outOfChipsOf(tournament, entrant.id) ? 0 : counted;
  const refused =
    whyNotBuy(tournament, entrant, Purchase.REBUY, stack ?? 0) ??
    (stack === undefined ? NOT_AT_A_TABLE : undefined);
  ruling.log({ $case: 'rebuyChecked', value: { commandId, refusal: refused?.refusal } });
  if (!refused) charge(ruling, entrant, Purchase.REBUY, commandId);
}
