import type { Random, Table, Turn, Unsubscribe } from '@cardroom/client';
import type { Pace } from './pace.js';
import type { Strategy } from './strategy.js';

export interface Bot {
  readonly strategy: Strategy;
  readonly random: Random;
  /** Without one, the bot acts at once. */
  readonly pace?: Pace;
  /** Hears of an action that was refused or could not be delivered. */
  readonly onError: (error: unknown) => void;
}

/** Answers each of the player's turns at a table, one that is open already too, until the function returned is called. */
export function play(table: Table, { strategy, random, pace, onError }: Bot): Unsubscribe {
  let thinking: ReturnType<typeof setTimeout> | undefined;
  const answer = (turn: Turn): void => {
    clearTimeout(thinking);
    const decision = strategy(turn, random);
    const act = (): void => {
      const { prompt } = table.state.get();
      if (prompt?.turn === turn.prompt.turn) table.act(decision.action, decision.amount).catch(onError);
    };
    if (pace) thinking = setTimeout(act, pace(turn, decision, random));
    else act();
  };
  const stopListening = table.onTurn(answer);
  if (table.turn) answer(table.turn);
  return () => {
    stopListening();
    clearTimeout(thinking);
  };
}
