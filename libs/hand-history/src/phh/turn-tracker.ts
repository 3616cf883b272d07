import type { PhhEntrant } from './write-forced-bets.js';

interface Player {
  stack: number;
  bet: number;
  hasActed: boolean;
  /** `gone` has folded out of turn, which a reader of PHH has yet to be told. */
  status: 'live' | 'gone' | 'folded';
}

/** A turn that PHH has and the hand did not. Players count from 0. */
export interface Filler {
  readonly player: number;
  readonly move: 'f' | 'cc' | 'sd' | 'sm';
}

/**
 * Follows the betting as a reader of PHH sees it, who knows of no post and no fold out of turn, and gives the actions
 * that such a reader needs in their place.
 */
export class TurnTracker {
  private readonly players: Player[];
  private price: number;
  /** The action moves on from this player. */
  private last: number;
  /** Past the last player, except during a draw. */
  private nextDrawer = Infinity;

  constructor(entrants: readonly PhhEntrant[]) {
    this.players = entrants.map(({ player, ante, blind, lostPost }) => {
      const chips = Math.max(0, player.startingStack - ante - lostPost);
      const bet = Math.min(blind, chips);
      return { stack: chips - bet, bet, hasActed: false, status: 'live' };
    });
    const blinds = entrants.map(({ blind }) => blind);
    this.price = Math.max(...blinds);
    // Heads-up the big blind is first in the list, and otherwise it follows a small blind that may equal it.
    this.last =
      blinds.length === 2 && this.price > 0 ? blinds.indexOf(this.price) : blinds.lastIndexOf(this.price);
  }

  /** Those who have folded out of turn, and whose turn has not come since. */
  get gone(): number[] {
    return this.players.flatMap(({ status }, index) => (status === 'gone' ? index : []));
  }

  get canStillBet(): boolean {
    return this.players.filter(({ status, stack }) => status !== 'folded' && stack > 0).length > 1;
  }

  /** The turns to draw that come before this player's, or else all that are left of the draw. Each stands pat. */
  fillDrawsUpTo(index = this.players.length): Filler[] {
    const first = this.nextDrawer;
    this.nextDrawer = index + 1;
    return this.players.flatMap(({ status }, player): Filler | [] =>
      player >= first && player < index && status !== 'folded' ? { player, move: 'sd' } : [],
    );
  }

  startDraw(): void {
    this.nextDrawer = 0;
  }

  leave(index: number): void {
    this.at(index).status = 'gone';
  }

  /** For stud, where the cards and not the button say who starts. */
  startAt(index: number): void {
    this.last = index - 1;
  }

  /** `total` is the player's bet on this street after the action, if it changed. */
  act(index: number, total?: number): void {
    const player = this.at(index);
    const bet = Math.min(total ?? this.price, player.bet + player.stack);
    player.stack -= bet - player.bet;
    player.bet = bet;
    player.hasActed = true;
    this.price = Math.max(this.price, bet);
    this.last = index;
  }

  fold(index: number): void {
    this.at(index).status = 'folded';
    this.last = index;
  }

  /** The turns that come before this player's, or else all that are left on the street. */
  fillUpTo(index?: number): Filler[] {
    const fillers: Filler[] = [];
    const { last, players } = this;
    for (let step = 1; step <= players.length; step++) {
      const player = (last + step) % players.length;
      if (player === index) break;
      if (!this.isDue(this.at(player))) continue;
      const isGone = this.at(player).status === 'gone';
      if (isGone) this.fold(player);
      else this.act(player);
      fillers.push({ player, move: isGone ? 'f' : 'cc' });
    }
    return fillers;
  }

  /** With the betting over, those who are gone can only muck. */
  muckGone(): Filler[] {
    return this.gone.map((player) => {
      this.fold(player);
      return { player, move: 'sm' };
    });
  }

  nextStreet(): void {
    for (const player of this.players) {
      player.bet = 0;
      player.hasActed = false;
    }
    this.price = 0;
    this.last = -1;
  }

  private isDue(player: Player): boolean {
    if (player.status === 'folded' || player.stack === 0) return false;
    if (player.hasActed && player.bet >= this.price) return false;
    return this.players.some(
      (other) => other !== player && other.status !== 'folded' && (other.stack > 0 || other.bet > player.bet),
    );
  }

  private at(index: number): Player {
    const player = this.players[index];
    if (player === undefined) throw new RangeError('This player was not dealt in.');
    return player;
  }
}
