import type { Table, Turn, Unsubscribe } from '@cardroom/client';
import type { Bot } from './bot.js';
import { chooseGames } from './game-choice.js';

/**
 * Answers each of the player's turns at a table, one that is open already too, and each choice of game, until the
 * function returned is called.
 */
export function play(table: Table, bot: Bot): Unsubscribe {
  const { strategy, random, pace, onError } = bot;
  let thinking: ReturnType<typeof setTimeout> | undefined;
  const answer = (turn: Turn): void => {
    clearTimeout(thinking);
    const decision = strategy(turn, random);
    const act = (): void => {
      const { prompt } = table.state.get();
      if (prompt?.turn !== turn.prompt.turn) return;
      const { action, amount, cards } = decision;
      (action === 'draw' ? table.draw(cards) : table.act(action, amount)).catch(onError);
    };
    if (pace) thinking = setTimeout(act, pace(turn, decision, random));
    else act();
  };
  const stopListening = table.onTurn(answer);
  if (table.turn) answer(table.turn);
  const stopChoosing = chooseGames(table, bot);
  return () => {
    stopChoosing();
    stopListening();
    clearTimeout(thinking);
  };
}
