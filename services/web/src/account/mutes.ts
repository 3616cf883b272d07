import { everyItem, type Player } from '@cardroom/client';
import { toast, toastFailure } from '../design/toasts.js';
import { client } from '../state/client.js';
import { Store, useStore } from '../state/store.js';

/** The server stops a muted player's new lines; this list hides the ones already here. */
const mutes = new Store<readonly Player[]>([]);

export function useMutes(): readonly Player[] {
  return useStore(mutes);
}

export async function loadMutes(): Promise<void> {
  const players = [];
  for await (const player of everyItem((cursor) => client.api.mutes({ cursor, limit: 100 })))
    players.push(player);
  mutes.set(players);
}

export function mute(player: Player): void {
  const muted = client.api.mute({ playerId: player.id }).then(loadMutes);
  toastFailure(muted.then(() => toast('Muted for you only. You can undo that in Settings.')));
}

export function unmute(player: Player): void {
  toastFailure(client.api.unmute({ playerId: player.id }).then(loadMutes));
}
