import type { Table, TableSnapshot, Unsubscribe } from '@cardroom/client';
import type { Bot } from './bot.js';

/** Long enough for the table to see who is choosing. */
const CHOOSING_MS = 1500;

/** In dealer's choice, picks any other game than the last whenever the player is asked. */
export function chooseGames(table: Table, { random, pace, onError }: Bot): Unsubscribe {
  let thinking: ReturnType<typeof setTimeout> | undefined;
  /** The deadline of the offer that is being answered. It identifies the offer, so that each is answered once. */
  let answered: number | undefined;
  const follow = ({ view, seat, synced }: TableSnapshot): void => {
    const mix = view?.mixedGame;
    const offer = synced && mix?.chooser?.playerId === seat?.player.id ? mix?.chooser : undefined;
    if (offer?.deadline === answered) return;
    answered = offer?.deadline;
    clearTimeout(thinking);
    if (!view || !mix || !offer) return;
    const { length } = mix.variants;
    const index = (mix.index + 1 + random(Math.max(1, length - 1))) % length;
    const choose = (): void => void table.chooseGame(index).catch(onError);
    if (pace) thinking = setTimeout(choose, Math.min(CHOOSING_MS, view.settings.actionSeconds * 400));
    else choose();
  };
  const stopFollowing = table.state.subscribe(follow);
  follow(table.state.get());
  return () => {
    stopFollowing();
    clearTimeout(thinking);
  };
}
