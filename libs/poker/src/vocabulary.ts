import type * as Api from '@cardroom/contracts/api';
import { ActionKind, ForcedBetKind, LeaveReason, Limit, TableStatus } from '@cardroom/contracts/table';

/** Translates between a stored enum and the public API's words for it. */
interface Vocabulary<Stored extends string, Word extends string> {
  word(stored: Stored): Word;
  stored(word: string): Stored | undefined;
}

function vocabulary<Stored extends string, Word extends string>(
  words: Readonly<Partial<Record<Stored, Word>>>,
): Vocabulary<Stored, Word> {
  const keys = Object.keys(words) as Stored[];
  const texts = Object.values(words) as string[];
  return {
    word(value) {
      const word = words[value];
      if (word === undefined) throw new RangeError(`${value} has no public name.`);
      return word;
    },
    // Every action asks, and a look along so short a list is quicker than a map.
    stored(word) {
      for (let at = 0; at < texts.length; at++) if (texts[at] === word) return keys[at];
      return undefined;
    },
  };
}

export const LIMITS = /* @__PURE__ */ vocabulary<Limit, Api.Limit>({
  [Limit.NO_LIMIT]: 'NO_LIMIT',
  [Limit.POT_LIMIT]: 'POT_LIMIT',
  [Limit.FIXED_LIMIT]: 'FIXED_LIMIT',
});

export const ACTIONS = /* @__PURE__ */ vocabulary<ActionKind, Api.ActionName>({
  [ActionKind.FOLD]: 'fold',
  [ActionKind.CHECK]: 'check',
  [ActionKind.CALL]: 'call',
  [ActionKind.BET]: 'bet',
  [ActionKind.RAISE]: 'raise',
  [ActionKind.DRAW]: 'draw',
});

export const FORCED_BETS = /* @__PURE__ */ vocabulary<ForcedBetKind, Api.ForcedBetType>({
  [ForcedBetKind.SMALL_BLIND]: 'small_blind',
  [ForcedBetKind.BIG_BLIND]: 'big_blind',
  [ForcedBetKind.TABLE_ANTE]: 'ante',
  [ForcedBetKind.ANTE]: 'ante',
  [ForcedBetKind.BUTTON_BLIND]: 'button_blind',
  [ForcedBetKind.BRING_IN]: 'bring_in',
  [ForcedBetKind.POST]: 'post',
  [ForcedBetKind.STRADDLE]: 'straddle',
});

export const STATUSES = /* @__PURE__ */ vocabulary<TableStatus, Api.TableStatus>({
  [TableStatus.OPEN]: 'open',
  [TableStatus.PAUSED]: 'paused',
  [TableStatus.CLOSING]: 'closing',
  [TableStatus.CLOSED]: 'closed',
});

export const LEAVE_REASONS = /* @__PURE__ */ vocabulary<
  LeaveReason,
  Extract<Api.PublicEvent, { type: 'player_left' }>['reason']
>({
  [LeaveReason.LEFT]: 'left',
  [LeaveReason.REMOVED]: 'removed',
  [LeaveReason.AWAY]: 'away',
  [LeaveReason.TABLE_CLOSED]: 'table_closed',
  [LeaveReason.MOVED]: 'moved',
  [LeaveReason.BUSTED]: 'busted',
});
