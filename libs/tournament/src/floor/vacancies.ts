import type { Random } from '@cardroom/decider';
import { NOWHERE, type Spot } from '../state/field.js';
import { type Floor, hasRoom, openSeats, SEATS_MAX, type Table } from '../state/floor.js';

function takeAtRandom<Item>(items: Item[], random: Random): Item | undefined {
  if (items.length === 0) return undefined;
  const at = random(items.length);
  const taken = items[at];
  items.copyWithin(at, -1).pop();
  return taken;
}

/** Deals out free seats: always at one of the emptiest tables, and otherwise at random. */
export class Vacancies {
  /** The tables with a free seat, indexed by how many players they have. */
  private readonly tables: Table[][] = Array.from({ length: SEATS_MAX }, () => []);
  private readonly stillOpen = new Map<number, number[]>();

  constructor(
    floor: Floor,
    private readonly random: Random,
    except = NOWHERE,
  ) {
    for (const page of floor.tables) {
      for (const table of page)
        if (hasRoom(table) && table.number !== except) this.tables[table.count]?.push(table);
    }
  }

  /** Takes a free seat. Throws if there is none, so the caller must check first. */
  take(): Spot {
    const count = this.tables.findIndex((tables) => tables.length > 0);
    const table = takeAtRandom(this.tables[count] ?? [], this.random);
    if (!table) throw new Error('No seat is free.');
    const open = this.stillOpen.get(table.number) ?? openSeats(table);
    this.stillOpen.set(table.number, open);
    const seat = takeAtRandom(open, this.random) ?? NOWHERE;
    if (open.length > 0) this.tables[count + 1]?.push(table);
    return { table: table.number, seat };
  }
}
