import { stringify } from 'smol-toml';
import { replayPhh } from '../replay/index.js';

export type Fields = Record<string, unknown>;

const HOLDEM: Fields = {
  variant: 'NT',
  antes: [0, 0, 0],
  blinds_or_straddles: [5, 10, 0],
  min_bet: 10,
  starting_stacks: [100, 100, 100],
};

export const dealt = (hands: string) =>
  hands
    .split(' ')
    .map((cards, index) => `d dh p${index + 1} ${cards}`)
    .join('; ');

/** Replays actions that are parted by `; `. Unless the fields say otherwise, three play no-limit Hold'em at 5/10 with 100 each. */
export function replay(actions: string, fields: Fields = {}) {
  return replayPhh(stringify({ ...HOLDEM, ...fields, actions: actions.split('; ') }))[0]!;
}

/** The finishing stacks, or the refusal as one line. */
export function outcome(actions: string, fields?: Fields) {
  const result = replay(actions, fields);
  return result.ok ? result.value.finishingStacks : `${result.refusal.code} ${result.refusal.message}`;
}
