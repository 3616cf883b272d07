import { type Outcome, refuse } from '@cardroom/contracts';
import { fromChips, type PhhHand, readPhh } from '@cardroom/hand-history';
import { type Hand, type HiLoTies, playerAt } from '../hand/index.js';
import { playRecord } from './play.js';
import { HAND_UNFINISHED, ReplayError } from './script.js';
import { openingStack, openRecordedHand } from './setup.js';

/** Amounts are in the file's own units, in its order of players. A stack that it does not know is Infinity. */
export interface Replay {
  readonly finishingStacks: readonly number[];
  /** Each player's gain or loss, which is known even where the stack is not. */
  readonly net: readonly number[];
  /** What the file gives as the finishing stacks. */
  readonly recordedStacks: readonly number[] | undefined;
  /** Whether it gives them, and they are not what the rules reach. */
  readonly differs: boolean;
  readonly players: readonly string[];
}

function replayOf(record: PhhHand, hand: Hand): Replay {
  const net = record.players.map((player, index) => playerAt(hand, index + 1).stack - openingStack(player));
  const finishingStacks = record.players.map(({ stack }, index) =>
    fromChips(stack + (net[index] ?? 0), record.decimals),
  );
  return {
    finishingStacks,
    net: net.map((chips) => fromChips(chips, record.decimals)),
    recordedStacks: record.finishingStacks,
    differs: record.finishingStacks?.some((stack, index) => stack !== finishingStacks[index]) ?? false,
    players: record.players.map(({ name = '' }, index) => (name === '' ? `p${index + 1}` : name)),
  };
}

function replayWith(record: PhhHand, ties: HiLoTies): Replay {
  const hand = openRecordedHand(record);
  try {
    playRecord(hand, record, ties);
  } catch (error) {
    // PHH lets a record stop early and give the stacks as they then stood. Without those it has no result.
    const stopsEarly = error instanceof ReplayError && error.code === HAND_UNFINISHED;
    if (!stopsEarly || record.finishingStacks === undefined || replayOf(record, hand).differs) throw error;
  }
  return replayOf(record, hand);
}

/** Tries our way of paying a tie for both high and low, and then the other way if the recorded stacks differ. */
function replay(record: PhhHand): Replay {
  const ours = replayWith(record, 'evenly');
  if (!ours.differs) return ours;
  const theirs = replayWith(record, 'by_halves');
  return theirs.differs ? ours : theirs;
}

/** Plays a recorded hand by a live table's rules, and those of other rooms. A refusal names the action and the reason. */
function replayHand(record: PhhHand): Outcome<Replay> {
  try {
    return { ok: true, value: replay(record) };
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    return refuse(error.code, error.message);
  }
}

/** `name` is the hand's table in a `.phhs`, and otherwise "1". */
export type NamedReplay = Outcome<Replay> & { readonly name: string };

/** Replays every hand in the text of a `.phh` or `.phhs` file. */
export function replayPhh(text: string): NamedReplay[] {
  return readPhh(text).map((entry) => ({
    name: entry.name,
    ...(entry.ok ? replayHand(entry.hand) : refuse(entry.error.code, entry.error.message)),
  }));
}
