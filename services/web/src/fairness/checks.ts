import type { Check, Subject } from '@cardroom/client';
import { toast } from '../design/toasts.js';
import { client } from '../state/client.js';
import { readSaved, save } from '../state/saved.js';
import { Store, useStore } from '../state/store.js';
import { subjectWords } from './fairness-words.js';

const PLACES_MAX = 50;

/** The latest check at each table and game. */
const latest = new Store<ReadonlyMap<string, Check>>(new Map());

export function placeOf(subject: Subject): string {
  return subject.kind === 'hedgeem' ? subject.gameId : subject.tableId;
}

/** The number of the hand or spin at its table. A HedgeEm game has only one check, and needs none. */
export function numberOf(subject: Subject): number {
  if (subject.kind === 'hedgeem') return 0;
  return subject.kind === 'poker' ? subject.handNumber : subject.round;
}

function replaces(check: Check, shown: Check | undefined): boolean {
  // A failed check stays on show, or the next hand's check would replace it before it was read.
  if (shown?.status === 'false') return false;
  if (check.status === 'false') return true;
  // A spin that was called off did not use the player's seed.
  if (check.proof?.kind === 'roulette' && check.proof.refunded) return false;
  // A proof that had to be asked for again may come after a later one.
  return !shown?.proof || numberOf(check.subject) >= numberOf(shown.subject);
}

client.session.subscribe((session) => {
  if (!session) latest.set(new Map());
});

// After a restore or a loss of data, a table may use a hand's or a spin's number again.
let { recoveries } = client.roomStatus.get();
client.roomStatus.subscribe((status) => {
  if (status.recoveries === recoveries) return;
  ({ recoveries } = status);
  latest.set(new Map([...latest.get()].filter(([, check]) => check.status === 'false')));
});

client.fairness.onCheck((check) => {
  const place = placeOf(check.subject);
  if (!replaces(check, latest.get().get(place))) return;
  if (check.status === 'false') toast(`${subjectWords(check.subject)} failed its check.`, 'loss');
  const others = [...latest.get()].filter(([id]) => id !== place).slice(-PLACES_MAX);
  latest.set(new Map([...others, [place, check]]));
  if (check.subject.kind === 'poker') saveLastHand(check.subject.tableId, check.subject.handNumber);
});

function lastHandsKey(): string {
  return `checked.${client.session.get()?.player.id ?? ''}`;
}

function lastHands(): [string, unknown][] {
  return Object.entries(readSaved(lastHandsKey()) ?? {});
}

function saveLastHand(tableId: string, handNumber: number): void {
  const others = lastHands()
    .filter(([id]) => id !== tableId)
    .slice(-PLACES_MAX);
  save(lastHandsKey(), { ...Object.fromEntries(others), [tableId]: handNumber });
}

/** After a reload, the last hand that was checked at a poker table gets its verdict back. */
export function recallLastHand(tableId: string): void {
  const handNumber = new Map(lastHands()).get(tableId);
  if (typeof handNumber === 'number' && !latest.get().has(tableId))
    client.fairness.checkAgain({ kind: 'poker', tableId, handNumber });
}

/** For what ended before this page was loaded, or whose proof never came. */
export function ensureChecked(subject: Subject): void {
  const shown = latest.get().get(placeOf(subject));
  if (!shown?.proof || numberOf(shown.subject) !== numberOf(subject)) client.fairness.checkAgain(subject);
}

/** Of the player's last hand or spin at a table, or of one game. */
export function useLatestCheck(id: string | undefined): Check | undefined {
  return useStore(latest).get(id ?? '');
}
