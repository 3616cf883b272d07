import type { Delivery, Orders } from '@cardroom/contracts/seating';
import type { Arrival, Directions, Release } from '@cardroom/contracts/table';
import type { Ruling } from '../ruling.js';
import { setupOf } from '../settings.js';
import { entrantIn } from '../state/field.js';
import { findTable, type Table } from '../state/floor.js';
import { itemsWhere } from '../state/long-list.js';
import type { Tournament } from '../state/tournament.js';

/**
 * The most of a tournament's name that a table's title shows. With the table's own name of up to 40, it fills the 80
 * characters allowed.
 */
const TITLE_LENGTH_MAX = 37;

export function tablesToDirect({ settings, floor }: Tournament): Table[] {
  if (!settings.isOnline) return [];
  return itemsWhere(floor.tables, ({ link }) => link.orders !== null && link.revision > link.delivered);
}

function titleOf(name: string): string {
  if (name.length <= TITLE_LENGTH_MAX) return name;
  return `${name.slice(0, TITLE_LENGTH_MAX - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** A player is listed as an arrival only once the table that they leave has given up their stack, and with chips. */
function arrivalsAt({ field }: Tournament, { link }: Table): Arrival[] {
  return link.expected.flatMap((playerId) => {
    const { handOver, seat, name, isBot, chips: stack, isAway, timeBankSeconds } = entrantIn(field, playerId);
    return handOver?.from === null && stack > 0
      ? {
          moveId: handOver.moveId,
          seat,
          playerId,
          name,
          isBot,
          stack,
          isAway,
          timeBankSeconds: timeBankSeconds ?? undefined,
        }
      : [];
  });
}

function releasesAt({ field }: Tournament, { link }: Table): Release[] {
  return link.leaving.flatMap((playerId) => {
    const { handOver } = entrantIn(field, playerId);
    return handOver ? { moveId: handOver.moveId, playerId } : [];
  });
}

function ordersOf({ number, link }: Table): Orders {
  if (!link.orders) throw new Error(`Table ${number} is not to open yet.`);
  return link.orders;
}

/** All that the tournament wants of a table. Dropping a move that is done needs no new revision. */
export function directionsFor(tournament: Tournament, table: Table): Directions {
  const { id, settings } = tournament;
  const { buyIn, fee } = settings;
  const { level, levelNumber, isHeld, gate, isClosed, talks } = ordersOf(table);
  const { smallBlind = 0, bigBlind = 0, ante, bigBlindAnte = false } = level ?? {};
  return {
    tournamentId: id,
    revision: table.link.revision,
    setup: {
      ...setupOf(settings, `${titleOf(settings.name)} · ${table.name}`, table.seats.length),
      buyIn,
      fee,
      isPrivate: settings.hostId === undefined ? undefined : true,
    },
    blinds: { smallBlind, bigBlind, ante, bigBlindAnte, level: levelNumber },
    paused: isHeld,
    round: gate,
    arrivals: arrivalsAt(tournament, table),
    releases: releasesAt(tournament, table),
    close: isClosed,
    topUps: table.link.topUps,
    stackCount: talks,
    isCancelled: isClosed && tournament.status === 'cancelled' ? true : undefined,
  };
}

export function noteDelivery(ruling: Ruling, delivery: Delivery): void {
  const delivered = findTable(ruling.tournament.floor, delivery.table)?.link.delivered ?? Infinity;
  if (delivery.revision > delivered) ruling.log({ $case: 'directionsDelivered', value: delivery });
}
