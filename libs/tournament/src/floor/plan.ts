import { shuffle } from '@cardroom/cards';
import type { Seating } from '@cardroom/contracts/seating';
import type { Random } from '@cardroom/decider';
import { type Entrant, entrantIn } from '../state/field.js';
import { activeTables, SEATS_MAX, type Table, tableIn } from '../state/floor.js';
import type { Tournament } from '../state/tournament.js';
import { type Balance, balanceAfter, balanceOf, fewestMoves } from './balance.js';
import { seatsByBigBlind } from './buttons.js';
import { seatingOf, whyNotMoved } from './seats.js';
import { lonePlayerRoutes } from './short-tables.js';

/** Moves toward balance, none of them wasted. They can be made in any order. */
export class MovePlan {
  private balance: Balance;
  /** The seats that the plan empties or fills, by table. No table both gives and takes. */
  private readonly leaving = new Map<number, number[]>();
  private readonly coming = new Map<number, number[]>();

  constructor(
    private readonly tournament: Tournament,
    private readonly random: Random,
  ) {
    this.balance = balanceOf(tournament.floor);
  }

  /** Takes a move into the plan, if it can be made and leaves one move fewer to make. */
  adopt({ playerId, fromTable, fromSeat, table, seat }: Seating): boolean {
    const { floor, field } = this.tournament;
    const [from, to] = [tableIn(floor, fromTable), tableIn(floor, table)];
    const after = balanceAfter(this.balance, this.countAt(from), this.countAt(to));
    const isPossible = from.seats[fromSeat - 1] === playerId && to.isActive && to.seats[seat - 1] === null;
    if (!isPossible || fewestMoves(after) >= fewestMoves(this.balance)) return false;
    if (whyNotMoved(entrantIn(field, playerId))) return false;
    this.balance = after;
    this.leaving.set(fromTable, [...(this.leaving.get(fromTable) ?? []), fromSeat]);
    this.coming.set(table, [...(this.coming.get(table) ?? []), seat]);
    return true;
  }

  /** Adds moves from the fullest table to the emptiest, and gives them. */
  extend(movesMax: number): Seating[] {
    if (fewestMoves(this.balance) === 0) return [];
    const byCount = (): Table[][] => Array.from({ length: SEATS_MAX + 1 }, () => []);
    const [givers, takers] = [byCount(), byCount()];
    const offerSeats = (table: Table): void => {
      if (this.countAt(table) < table.seats.length) takers[this.countAt(table)]?.push(table);
    };
    for (const table of activeTables(this.tournament.floor).reverse()) {
      if (this.countAt(table) > this.balance.level) givers[this.countAt(table)]?.push(table);
      else offerSeats(table);
    }

    const moves: Seating[] = [];
    while (moves.length < movesMax && fewestMoves(this.balance) > 0) {
      const from = givers.findLast((tables) => tables.length > 0)?.pop();
      if (!from) break;
      const mover = this.moverAt(from);
      if (!mover) continue;
      const to = takers.find((tables) => tables.length > 0)?.pop();
      const move = to && seatingOf(mover, { table: to.number, seat: this.seatAt(to) });
      if (!move || !this.adopt(move)) break;
      moves.push(move);
      givers[this.countAt(from)]?.push(from);
      offerSeats(to);
    }
    return moves;
  }

  /**
   * A move that takes a lone online player to another table, and so breaks theirs. It is for when no move improves the
   * balance: two tables of one player are even, yet neither can deal.
   */
  closingMove(): Seating | undefined {
    if (fewestMoves(balanceOf(this.tournament.floor)) > 0) return undefined;
    for (const { from, to } of lonePlayerRoutes(this.tournament)) {
      const mover = this.moverAt(from);
      if (mover) return seatingOf(mover, { table: to.number, seat: this.seatAt(to) });
    }
    return undefined;
  }

  private countAt({ number, count }: Table): number {
    return count + (this.coming.get(number)?.length ?? 0) - (this.leaving.get(number)?.length ?? 0);
  }

  private seatsInBlindOrder(table: Table, taken: readonly number[] = []): number[] {
    const seats =
      seatsByBigBlind(table, this.tournament.settings.isOnline) ??
      shuffle(
        table.seats.map((_, at) => at + 1),
        this.random,
      );
    return seats.filter((seat) => !taken.includes(seat));
  }

  /** The player due the next big blind (TDA 11-A), but not one who is locked or, if another can go, was moved last. */
  private moverAt(table: Table): Entrant | undefined {
    const movable = this.seatsInBlindOrder(table, this.leaving.get(table.number))
      .flatMap((seat) => table.seats[seat - 1] ?? [])
      .map((id) => entrantIn(this.tournament.field, id))
      .filter((player) => !whyNotMoved(player));
    return movable.find(({ id }) => id !== table.lastMovedId) ?? movable[0];
  }

  private seatAt(table: Table): number {
    return (
      this.seatsInBlindOrder(table, this.coming.get(table.number)).find(
        (seat) => table.seats[seat - 1] === null,
      ) ?? 0
    );
  }
}
