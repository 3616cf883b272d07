import { actionLabel, type PhhAction } from '@cardroom/hand-history';

/** Ends a replay, from however deep in it the fault is found. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(
    readonly code: string,
    reason: string,
    action?: PhhAction,
  ) {
    super(action ? `${actionLabel(action)}: ${reason}` : reason);
  }
}

export const HAND_UNFINISHED = 'HAND_UNFINISHED';

/** A replay seats PHH's `p1` at seat 1, and so on round to the button. */
export function seatOf(action: { readonly player: number }): number {
  return action.player + 1;
}

type ActionOf<Type extends PhhAction['type']> = PhhAction & { readonly type: Type };

/** A record's actions, handed out in order as the rules ask for them. */
export class Script {
  private place = 0;

  constructor(private readonly actions: readonly PhhAction[]) {}

  get next(): PhhAction | undefined {
    return this.actions[this.place];
  }

  /** Takes the next action if it is of one of these types. */
  take<Type extends PhhAction['type']>(...types: Type[]): ActionOf<Type> | undefined {
    const { next } = this;
    if (next === undefined || !(types as string[]).includes(next.type)) return undefined;
    this.place++;
    return next as ActionOf<Type>;
  }

  /** Whether the player has checked, called, bet or raised so far. */
  hasChosen(seat: number): boolean {
    return this.actions
      .slice(0, this.place)
      .some(
        (action) =>
          (action.type === 'check_or_call' ||
            action.type === 'bet_or_raise' ||
            (action.type === 'discard' && action.cards.length > 0)) &&
          seatOf(action) === seat,
      );
  }

  /** The fault when the record does not go on as the rules do. `due` is what they ask for, as "p3 is to act". */
  mismatch(due: string, code = 'OUT_OF_ORDER'): ReplayError {
    return this.next
      ? new ReplayError(code, `Out of turn: ${due}.`, this.next)
      : new ReplayError(HAND_UNFINISHED, `The actions stop before the hand is over: ${due}.`);
  }
}
