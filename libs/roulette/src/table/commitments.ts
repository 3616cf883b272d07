import { type Dealing, entriesOf, type PlayerMap, valueFor } from '@cardroom/casino';
import { type Pocket, SPIN_SEEDS_MAX, type SpinProof, type Wheel } from '@cardroom/contracts/api';
import type { CasinoEvent, SpinRevealed } from '@cardroom/contracts/casino';
import type { Moment } from '@cardroom/decider';
import { bytesOfHex, commitSpin, hexOf, newSecret, seedBytes, spinOf } from '@cardroom/fairness';
import { logged, type RouletteTable } from './play.js';

function seedsIn(seeds: PlayerMap<string>): string[] {
  return entriesOf(seeds)
    .map(([, seed]) => seed)
    .sort();
}

/** A table always has a commitment to its next spin, since a wager at an idle table opens the betting. */
export function commitToSpin({ random }: Moment): CasinoEvent[] {
  const source = newSecret(random);
  return [
    { event: { $case: 'secretKept', value: { values: [], source } } },
    logged({ $case: 'spinCommitted', value: { commitment: commitSpin(source) } }),
  ];
}

export function giveSeed({ play }: RouletteTable, playerId: string, seed: string | undefined): CasinoEvent[] {
  const before = valueFor(play.spin.seeds, playerId);
  if (seed === undefined || seed === before) return [];
  if (before === undefined && play.spin.seeded >= SPIN_SEEDS_MAX) return [];
  return [logged({ $case: 'seedGiven', value: { playerId, seed: seedBytes(seed) } })];
}

export function pocketFor({ play: { spin } }: RouletteTable, { source }: Dealing): Pocket {
  return spinOf(spin.wheel, bytesOfHex(source), seedsIn(spin.seeds)).pocket;
}

/** However a round ends, its secret is revealed and the next is committed to, before betting opens again. */
export function withReveal(table: RouletteTable, events: CasinoEvent[], dealing: Dealing): CasinoEvent[] {
  const { round, spin } = table.play;
  return events.flatMap((each) => {
    const own = each.event?.$case === 'roulette' ? each.event.value.event : undefined;
    if (own?.$case !== 'pocketDrawn' && own?.$case !== 'roundCancelled') return each;
    const value: SpinRevealed = {
      round,
      wheel: spin.wheel,
      commitment: bytesOfHex(spin.commitment),
      secret: bytesOfHex(dealing.source),
      seeds: seedsIn(spin.seeds).map(seedBytes),
      pocket: own.$case === 'pocketDrawn' ? own.value.pocket : undefined,
    };
    return [each, logged({ $case: 'spinRevealed', value }), ...commitToSpin(dealing)];
  });
}

export function revealIn({ event }: CasinoEvent): SpinRevealed | undefined {
  const own = event?.$case === 'roulette' ? event.value.event : undefined;
  return own?.$case === 'spinRevealed' ? own.value : undefined;
}

export function spinProofOf(tableId: string, revealed: SpinRevealed): SpinProof {
  const wheel = revealed.wheel as Wheel;
  const seeds = revealed.seeds.map((seed) => hexOf(seed));
  const { digest, pocket } = spinOf(wheel, revealed.secret, seeds);
  return {
    kind: 'roulette',
    tableId,
    round: revealed.round,
    version: 1,
    wheel,
    commitment: hexOf(revealed.commitment),
    secret: hexOf(revealed.secret),
    seeds,
    digest: hexOf(digest),
    pocket: revealed.pocket ?? pocket,
    refunded: revealed.pocket === undefined,
  };
}
