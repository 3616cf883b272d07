import { pocketWords, type RoulettePosition, type RouletteTable, type RouletteView } from '@cardroom/client';
import { chips } from '../chips/amounts.js';
import { toast } from '../design/toasts.js';
import { client } from '../state/client.js';
import { readSaved, save } from '../state/saved.js';
import { Store } from '../state/store.js';
import { refundWords } from './stakes.js';

/** A bet may be on its way as the player leaves the page. */
const LINGER_MS = 2000;
const SAVED_MAX = 8;

/**
 * The roulette tables that this page watches: the one on screen, and those where the player has bets. A table takes a
 * player who is not watching for disconnected, and gives their bets back.
 */
export const followedTables = new Store<readonly Followed[]>([]);

/** The spin at each table whose end the player is still to be told. It outlasts a reload. */
function awaitedSpins(playerId: string): Map<string, number> {
  const saved = Object.entries(readSaved(`spins.${playerId}`) ?? {});
  return new Map(saved.filter((entry): entry is [string, number] => typeof entry[1] === 'number'));
}

function saveAwaited(playerId: string, tableId: string, round: number | undefined): void {
  const others = [...awaitedSpins(playerId)].filter(([id]) => id !== tableId).slice(-SAVED_MAX);
  save(`spins.${playerId}`, { ...Object.fromEntries(others), [tableId]: round });
}

/** A result that is on screen, with the ball in its pocket, needs no telling. */
function announceResult(round: number, view: RouletteView, own: RoulettePosition, isOnScreen: boolean): void {
  const { result, refund } = own;
  const { name } = view.settings;
  if (refund?.round === round) toast(`${name}: ${refundWords(refund)}`, 'brass');
  if (result?.round !== round || (isOnScreen && view.phase === 'result' && view.lastSpin?.round === round))
    return;
  const { net, pocket } = result;
  const fate = net === 0 ? 'You broke even' : `You ${net > 0 ? 'won' : 'lost'} ${chips(Math.abs(net))}`;
  toast(`${name}, spin ${round}: ${pocketWords(pocket)}. ${fate}.`, net > 0 ? 'gain' : 'plain');
}

class Followed {
  #isOnScreen = false;
  #linger: ReturnType<typeof setTimeout> | undefined;
  #awaited: number | undefined;
  readonly #playerId = client.session.get()?.player.id ?? '';
  readonly #unsubscribe: () => void;

  constructor(readonly table: RouletteTable) {
    this.#awaited = awaitedSpins(this.#playerId).get(table.id);
    this.#unsubscribe = table.state.subscribe(() => this.#review());
  }

  /** Returns the function to call when the player leaves the table's page. */
  show(): () => void {
    clearTimeout(this.#linger);
    this.#linger = undefined;
    this.#isOnScreen = true;
    return () => {
      this.#isOnScreen = false;
      this.#linger = setTimeout(() => {
        this.#linger = undefined;
        this.#review();
      }, LINGER_MS);
    };
  }

  #review(): void {
    const { view, own, synced, error } = this.table.state.get();
    if (view && synced) {
      const round = own.wagers.length > 0 ? view.round : undefined;
      if (round !== this.#awaited) {
        if (this.#awaited !== undefined) announceResult(this.#awaited, view, own, this.#isOnScreen);
        this.#await(round);
      }
    }
    if (error?.code === 'GAME_NOT_FOUND') this.#await(undefined);
    const isNeeded = !error && (this.#awaited !== undefined || this.#linger !== undefined);
    if (!this.#isOnScreen && !isNeeded) this.stop();
  }

  #await(round: number | undefined): void {
    this.#awaited = round;
    saveAwaited(this.#playerId, this.table.id, round);
  }

  stop(): void {
    clearTimeout(this.#linger);
    this.#unsubscribe();
    if (!followedTables.get().includes(this)) return;
    followedTables.set(followedTables.get().filter((other) => other !== this));
    this.table.unwatch();
  }
}

export function followTable(table: RouletteTable): Followed {
  // Watching comes first, because it clears an old error that would make the follower stop.
  table.watch();
  const known = followedTables.get().find((each) => each.table === table);
  const followed = known ?? new Followed(table);
  if (!known) followedTables.set([...followedTables.get(), followed]);
  return followed;
}

/** After a reload on any page, the player's bets stand, or they are told what became of them. */
export function followAwaitedSpins(playerId: string, session: AbortSignal): void {
  for (const id of awaitedSpins(playerId).keys()) followTable(client.roulette(id));
  session.addEventListener('abort', () => followedTables.get().forEach((each) => each.stop()));
}
