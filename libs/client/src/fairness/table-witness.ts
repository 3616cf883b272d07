import type { Draw, TableMessage, TableView, Witness } from '@cardroom/contracts/api';
import { hasDraws, VARIANT_FACTS } from '@cardroom/contracts/variants';
import type { TableStep } from '../table-mirror.js';
import type { Notebook, Subject } from './notebook.js';

const SEATS_MAX = 10;

const WITH_CARDS: readonly TableMessage['type'][] = [
  'table_state',
  'hand_started',
  'cards_dealt',
  'hole_cards',
  'community_cards',
  'showdown',
  'hand_result',
  'cards_shown',
];

/** Cards leave the hands of a draw game, so each that is seen is kept, whatever its place. */
function seenInDrawGame({ message, view }: TableStep, before: Witness): Witness {
  const hands = new Map(before.hands?.map((hand) => [hand.seat, hand]));
  for (const { seat, cards } of view.seats.filter(({ inHand }) => inHand)) {
    const earlier = hands.get(seat);
    const isOwn = message.type === 'hole_cards' && message.seat === seat;
    const discarded = isOwn ? (message.discarded ?? []) : earlier?.discarded;
    const seen = new Set([
      ...(earlier?.cards ?? []),
      ...(discarded ?? []),
      ...cards.flatMap(({ card }) => card ?? []),
    ]);
    hands.set(seat, { seat, cards: [...seen], discarded, isDone: false });
  }
  const draws = [...(before.draws ?? [])];
  if (message.type === 'player_acted' && message.count !== undefined) {
    const { bettingRound: round, seat, count, held, passed } = message;
    // Another tab may have noted it already, or later ones.
    if (!draws.some((draw) => draw.round === round && draw.seat === seat))
      draws.push({ round, seat, count, held, passed });
    const turnOf = (draw: Draw): number =>
      (2 * draw.round + Number(draw.seat <= (view.button ?? 0))) * SEATS_MAX + draw.seat;
    draws.sort((a, b) => turnOf(a) - turnOf(b));
  }
  return { gameType: view.gameType, hands: [...hands.values()], draws };
}

/** Adds a view to what was seen before. A card stays as it was first seen, and so does a player who has gone. */
function seenIn(view: TableView, before: Witness): Witness {
  const hands = new Map(before.hands?.map((hand) => [hand.seat, hand]));
  for (const { seat, cards, folded } of view.seats.filter(({ inHand }) => inHand)) {
    const earlier = hands.get(seat)?.cards;
    const isDone = folded || view.street === 'complete';
    hands.set(seat, { seat, cards: cards.map(({ card }, at) => earlier?.[at] ?? card), isDone });
  }
  const board = view.board.map((card, at) => before.board?.[at] ?? card);
  const secondBoard = view.boards?.[1]?.map((card, at) => before.secondBoard?.[at] ?? card);
  return { gameType: view.gameType, hands: [...hands.values()], board, ...(secondBoard && { secondBoard }) };
}

/** Gives one poker table the player's seeds, and notes the hands that they are dealt into. */
export class TableWitness {
  /** The commitment that a seed is on its way to, or has reached. */
  #seeded: string | undefined;
  #playing: { readonly handNumber: number; isOver: boolean } | undefined;

  constructor(
    private readonly tableId: string,
    private readonly notebook: Notebook,
  ) {}

  /** The seed to put on a command, unless the next hand has it already. */
  takeSeed(view: TableView | null): string | undefined {
    if (!view?.nextCommitment || view.nextCommitment.root === this.#seeded) return undefined;
    this.#seeded = view.nextCommitment.root;
    return this.#seedFor(view);
  }

  /** Makes `takeSeed` give the seed again, since the last one may not have arrived. */
  resendSeed(): void {
    this.#seeded = undefined;
  }

  /** Notes what a step shows. Returns a seed to send by itself, if the player has no action left to attach it to. */
  see({ message, view }: TableStep, playerId: string | undefined): string | undefined {
    const own = view.seats.find(({ player }) => player.id === playerId);
    if (this.#playing && this.#playing.handNumber !== view.handNumber) {
      this.#end();
      this.#playing = undefined;
    }
    if (own?.inHand) this.#playing ??= { handNumber: view.handNumber, isOver: false };
    if (this.#playing) this.#noteHand(message, view);
    if (message.type === 'deck_redrawn') this.notebook.forget(this.#hand(view.handNumber + 1));
    if (!own) return undefined;
    if (message.type === 'table_state' || message.type === 'hand_started') this.#seedFor(view);
    const mayAct = own.inHand && view.street !== 'complete';
    return mayAct || own.sittingOut || own.stack === 0 ? undefined : this.takeSeed(view);
  }

  #noteHand(message: TableMessage, view: TableView): void {
    const movesCards =
      message.type === 'player_acted' && (message.action === 'fold' || message.action === 'draw');
    if (!movesCards && !WITH_CARDS.includes(message.type)) return;
    const hand = this.#hand(view.handNumber);
    const before = this.notebook.read(hand);
    const seen = hasDraws(VARIANT_FACTS[view.gameType])
      ? seenInDrawGame({ message, view }, before)
      : seenIn(view, before);
    this.notebook.note(hand, message.type === 'hand_started' ? { ...seen, sawEverySeat: true } : seen);
    if (message.type === 'cards_shown') this.notebook.endings.tell(hand);
    else if (view.street === 'complete') this.#end();
  }

  #end(): void {
    if (!this.#playing || this.#playing.isOver) return;
    this.#playing.isOver = true;
    this.notebook.endings.tell(this.#hand(this.#playing.handNumber));
  }

  #seedFor({ handNumber, nextCommitment }: TableView): string | undefined {
    if (!nextCommitment) return undefined;
    const { root: commitment, deck } = nextCommitment;
    return this.notebook.seedFor(this.#hand(handNumber + 1), { commitment, deck });
  }

  #hand(handNumber: number): Subject {
    return { kind: 'poker', tableId: this.tableId, handNumber };
  }
}
