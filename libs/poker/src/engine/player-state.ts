import { type Card, cardText } from '@cardroom/cards';
import { seatedAt } from '../hand/clockwise.js';
import { discardsOf, drawsBy } from '../hand/draw.js';
import { type Hand, type HandPlayer, playerAt, variantIn } from '../hand/hand.js';
import { isFaceUp } from '../hand/variants.js';
import type { Seat, TableState } from '../table/state.js';
import type { PlayerState, PlayerStatus } from './state-types.js';

type Players = readonly (PlayerState | null)[];

export const NONE: readonly never[] = Object.freeze([]);

const NO_PREFERENCES = /* @__PURE__ */ Object.freeze({ straddle: false, runItTwice: false });

export function textOf(cards: readonly Card[], from = 0): readonly string[] {
  if (from >= cards.length) return NONE;
  const texts = new Array<string>(cards.length - from);
  for (let at = from; at < cards.length; at++) texts[at - from] = cardText(cards[at] as Card);
  return texts;
}

function statusOf(seat: Seat, hand: Hand | null, player: HandPlayer | undefined): PlayerStatus {
  if (player && hand?.result === null)
    return player.folded ? 'FOLDED' : player.stack === 0 ? 'ALL_IN' : 'ACTIVE';
  if (seat.stack === 0) return 'BUSTED';
  if (seat.away) return 'SITTING_OUT';
  return player === undefined ? 'WAITING' : player.folded ? 'FOLDED' : 'ACTIVE';
}

function upCardsOf(hand: Hand, { cards }: HandPlayer): readonly string[] {
  const variant = variantIn(hand);
  return variant.upCardOrder ? textOf(cards.filter((_, place) => isFaceUp(variant, place))) : NONE;
}

function playerState(seat: Seat, hand: Hand | null, was?: PlayerState): PlayerState {
  const player = hand !== null && seat.inHand ? playerAt(hand, seat.seat) : undefined;
  const hasSameCards = was !== undefined && was.hand?.length === player?.cards.length;
  const hasDrawn = player !== undefined && hand?.draws !== undefined;
  return {
    id: seat.playerId,
    name: seat.name,
    seat: seat.seat - 1,
    stack: player && hand?.result === null ? player.stack : seat.stack,
    status: statusOf(seat, hand, player),
    hand: hasSameCards ? was.hand : player ? textOf(player.cards) : null,
    upCards: hasSameCards ? was.upCards : hand && player ? upCardsOf(hand, player) : NONE,
    discards: hasDrawn ? textOf(discardsOf(hand, seat.seat)) : NONE,
    draws: hasDrawn ? drawsBy(hand, seat.seat).map(({ cards }) => cards.length) : NONE,
    betThisStreet: player?.bet ?? 0,
    totalInvestedThisHand: player ? player.staked + player.tableAnte : 0,
    isSittingOut: seat.away !== null,
    pendingChips: seat.pendingChips,
    timeBank: seat.timeBankSeconds,
    preferences: seat.preferences ?? NO_PREFERENCES,
  };
}

export function playersAt({ settings, seats, hand }: TableState): Players {
  const players = new Array<PlayerState | null>(settings.maxPlayers);
  for (let at = 0; at < players.length; at++) players[at] = null;
  for (const seat of seats) players[seat.seat - 1] = playerState(seat, hand);
  return players;
}

/** A quicker `playersAt` for a hand in play whose seats have not changed. It reuses each unchanged player of `last`. */
export function playersSince(seats: readonly Seat[], hand: Hand, last: Players): Players {
  let players: (PlayerState | null)[] | undefined;
  for (let at = 0; at < hand.players.length; at++) {
    const player = hand.players[at] as HandPlayer;
    const was = last[player.seat - 1] as PlayerState | null;
    // The player has left, and another may have the seat.
    if (was === null || was.hand === null) continue;
    const isSame =
      was.stack === player.stack &&
      was.betThisStreet === player.bet &&
      (was.status === 'FOLDED') === player.folded &&
      was.hand.length === player.cards.length;
    if (!isSame)
      (players ??= last.slice())[was.seat] = playerState(seatedAt(seats, player.seat) as Seat, hand, was);
  }
  return players ?? last;
}
