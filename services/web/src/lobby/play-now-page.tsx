import { CardroomError, type Room, type VariantType } from '@cardroom/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Redirect } from 'wouter';
import { chips } from '../chips/amounts.js';
import { DeadEnd, Loading, Page } from '../design/page.js';
import { VARIANT_NAMES } from '../games/game-words.js';
import { mayOpenTables } from '../room/offers.js';
import { client } from '../state/client.js';
import { closeTable, openTable } from '../table/open-tables.js';
import { buyInRange } from '../table/seating/buy-in.js';
import { hasHostsRake, quickSeats } from './quick-seat.js';

const TRIES_MAX = 3;
const NEW_TABLE = {
  name: 'Quick game',
  smallBlind: 5,
  bigBlind: 10,
  maxPlayers: 6,
} as const;
const NEW_TABLE_BUY_IN_MIN = NEW_TABLE.bigBlind;
const NEW_TABLE_BOTS = 3;

export function PlayNowPage(): ReactNode {
  // A mutation, because a query is retried when no answer comes, which could seat the player twice.
  const { mutate, data: path, error } = useMutation({ mutationFn: findSeat });
  useEffect(() => mutate(), [mutate]);
  if (path) return <Redirect to={path} replace />;
  return (
    <Page title="Finding you a seat">
      {error ? <DeadEnd title="No seat was found" reason={error.message} /> : <Loading />}
    </Page>
  );
}

/** Whether the room has said no for certain. After a timeout, the player may have been seated. */
function isPlainRefusal(error: unknown): boolean {
  return error instanceof CardroomError && error.retryAfterMs === undefined;
}

/** Seats the player, and gives the table's path. */
async function findSeat(): Promise<string> {
  const playerId = client.session.get()?.player.id;
  const [{ items }, { available }, room] = await Promise.all([
    client.api.lobby({ limit: 100 }),
    client.api.wallet(),
    client.api.room(),
  ]);
  const seated = items.find(({ players }) => players.some(({ id }) => id === playerId));
  if (seated) return openTable(seated.id).path;
  if (room.halted) throw new Error('Play has stopped until an admin has looked into the room’s records.');
  if (room.maintenance) throw new Error('The room is closed for maintenance.');
  const gameType = (Object.keys(VARIANT_NAMES) as VariantType[]).find((game) =>
    room.inside?.games.includes(game),
  );
  if (!gameType) throw new Error('The room offers no poker just now.');
  const { left } = await client.api.mayPlay({});
  const spendable = Math.min(available, left ?? Infinity);

  for (const { id } of quickSeats(items, spendable).slice(0, TRIES_MAX)) {
    try {
      return await sitAt(id, spendable);
    } catch (error) {
      // Another table may do.
      if (!isPlainRefusal(error)) throw error;
    }
  }
  const advice =
    room.freeChips > 0 ? 'The cashier has a free top-up.' : 'Ask the room’s staff for a deposit.';
  if (available === 0) throw new Error(`Your wallet is empty. ${advice}`);
  if (available < NEW_TABLE_BUY_IN_MIN)
    throw new Error(
      `A seat takes ${chips(NEW_TABLE_BUY_IN_MIN)} chips, and you have ${chips(available)}. ${advice}`,
    );
  await client.api.mayPlay({ chips: NEW_TABLE_BUY_IN_MIN });
  return sitAtNewTable(room, gameType, spendable);
}

async function sitAtNewTable(room: Room, gameType: VariantType, spendable: number): Promise<string> {
  if (!mayOpenTables(room, client.session.get()))
    throw new Error('No game is under way that has a seat for you. The lobby lists every table.');
  const { id } = await client.api.openTable({ ...NEW_TABLE, gameType });
  const path = await sitAt(id, spendable).catch(async (error: unknown) => {
    // Something has changed since the checks. A table that cannot be closed now closes itself once it has stood empty.
    if (isPlainRefusal(error)) await client.api.closeTable({ id }).catch(() => undefined);
    throw error;
  });
  const bots = room.bots ? NEW_TABLE_BOTS : 0;
  await Promise.all(Array.from({ length: bots }, () => client.api.addBot({ id })));
  return path;
}

async function sitAt(id: string, spendable: number): Promise<string> {
  const open = openTable(id);
  const { table, path } = open;
  try {
    const terms = await client.api.buyInTerms({ id });
    const { settings, nextSettings } = await table.ready();
    // The lobby can be a moment behind the host.
    if (hasHostsRake(nextSettings ?? settings))
      throw new CardroomError('RAKE_RAISED', 'The host has set a rake.');
    const buyIn = buyInRange({ ...settings, ...terms }, spendable)?.suggested ?? terms.minBuyIn;
    if (!table.state.get().seat) await table.join({ buyIn, waitForBigBlind: false });
    return path;
  } catch (error) {
    if (isPlainRefusal(error) && !table.state.get().seat) closeTable(open);
    throw error;
  }
}
