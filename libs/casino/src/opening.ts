import { type Outcome, refuse, type Refused } from '@cardroom/contracts';
import type { StakeLimits } from '@cardroom/contracts/api';
import {
  type CasinoEvent,
  type Close,
  CONFIG_FILE,
  type Configure,
  Reason,
} from '@cardroom/contracts/casino';
import { bytesOfHex, newSecret } from '@cardroom/fairness';
import type { CasinoGame, Claimed, Dealing, Proposal, Reservation, Table } from './game.js';
import { readFields } from './read-fields.js';

export function closedAlready(): Refused {
  return refuse('TABLE_CLOSED', 'This table has closed.');
}

export function idTaken(): Refused {
  return refuse('ID_TAKEN', 'Another table or game has that id.');
}

export function settingsFor(
  game: CasinoGame,
  house: object | undefined,
  asked: string,
): Outcome<StakeLimits> {
  return readFields(game.settings, { ...house, ...(JSON.parse(asked) as object) }, 'INVALID_SETTINGS');
}

export function reserve(game: CasinoGame, ownerId: string, { random }: Dealing): Proposal {
  if (!game.commitmentTo) return refuse('INVALID_INPUT', 'That game cannot be reserved.');
  const source = newSecret(random);
  const value = { game: game.name, ownerId, commitment: bytesOfHex(game.commitmentTo(source)) };
  return {
    ok: true,
    events: [
      { event: { $case: 'secretKept', value: { values: [], source } } },
      { event: { $case: 'reserved', value } },
    ],
  };
}

/** A commitment deals once: a second game from the same deck would be played with its cards known. */
export function claimOf(
  reservation: Reservation | null,
  table: Table | null,
  { game, ownerId, claim }: Configure,
): Outcome<Claimed | undefined> {
  if (!claim) return reservation ? idTaken() : { ok: true, value: undefined };
  if (reservation?.game !== game || reservation.ownerId !== ownerId)
    return refuse('COMMITMENT_NOT_FOUND', 'You were given no such commitment.', 'commitmentId');
  if (table)
    return refuse('COMMITMENT_USED', 'That commitment has dealt its game. Ask for another.', 'commitmentId');
  return { ok: true, value: { commitment: reservation.commitment, seed: claim.seed } };
}

export function open(
  game: CasinoGame,
  table: Table | null,
  { ownerId }: Configure,
  settings: StakeLimits,
  dealing: Dealing,
  claimed?: Claimed,
): Proposal {
  if (table && (table.game !== game.name || table.ownerId !== ownerId)) return idTaken();
  // What an admin closed stays closed, though the file still names it.
  if (table && table.closedBy !== CONFIG_FILE) return { ok: true, events: [] };
  const value = { game: game.name, ownerId, settings: JSON.stringify(settings) };
  return {
    ok: true,
    events: [{ event: { $case: 'opened', value } }, ...game.start(settings, dealing, claimed)],
  };
}

export function configure(
  game: CasinoGame,
  table: Table,
  { ownerId }: Configure,
  settings: StakeLimits,
  dealing: Dealing,
): Proposal {
  if (table.closedBy !== null) return closedAlready();
  if (table.ownerId !== ownerId)
    return refuse('SET_BY_FILE', "This table's settings come from the config file. Change them there.");
  const value = { settings: JSON.stringify(settings) };
  if (value.settings === JSON.stringify(table.settings)) return { ok: true, events: [] };
  const interrupted = game.interrupt({ ...table, settings }, Reason.SETTINGS_CHANGED, dealing);
  return { ok: true, events: [{ event: { $case: 'settingsChanged', value } }, ...interrupted] };
}

export function closed(by: string): CasinoEvent {
  return { event: { $case: 'closed', value: { by } } };
}

export function close(game: CasinoGame, table: Table, { by }: Close, dealing: Dealing): CasinoEvent[] {
  return table.closedBy === null ? [...game.interrupt(table, Reason.CLOSED, dealing), closed(by)] : [];
}
