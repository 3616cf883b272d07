import type { HandRef, Player } from '@cardroom/contracts/api';
import type { Conduct } from './conduct.js';

const HANDS_SHOWN = 20;
const BIG_POT_UNITS = 10;
const DAY_MS = 86_400_000;

/** A count, with the first few hands behind it. */
class Tally {
  count = 0;
  readonly hands: HandRef[] = [];

  add(hand: HandRef): void {
    if (this.count++ < HANDS_SHOWN && this.hands.at(-1) !== hand) this.hands.push(hand);
  }
}

/** How one player has fared against one other. */
export class PairStats {
  chipsLost = 0;
  unitsLost = 0;
  readonly bigLosses = new Tally();
  readonly surrenders = new Tally();
  readonly duels = new Tally();
  fought = 0;
  readonly sittings = new Tally();
}

export class PlayerStats {
  readonly with = new Map<PlayerStats, PairStats>();
  /** A sitting is one public table on one day. */
  sittings = 0;
  duels = 0;
  fought = 0;

  constructor(readonly player: Player) {}

  statsWith(other: PlayerStats): PairStats {
    const dealings = this.with.get(other) ?? new PairStats();
    this.with.set(other, dealings);
    return dealings;
  }
}

/** Statistics for each player and each pair of players, over many hands. `leadsIn` searches them for collusion. */
export class PlayStatistics {
  readonly regulars = new Map<string, PlayerStats>();
  readonly sittings = new Map<string, Set<PlayerStats>>();

  add(hand: HandRef, atMs: number, conduct: Conduct): void {
    const regulars = conduct.players.map(([id, name, isBot]) => {
      const regular = this.regulars.get(id) ?? new PlayerStats({ id, name, isBot });
      this.regulars.set(id, regular);
      return regular;
    });
    if (!conduct.isPrivate) this.noteSitting(hand, `${hand.tableId} ${Math.floor(atMs / DAY_MS)}`, regulars);
    noteFlows(hand, conduct, regulars);
    for (const [first, second, wasFought] of conduct.duels) {
      const [a, b] = [regulars[first], regulars[second]];
      if (!a || !b) continue;
      for (const [one, other] of [
        [a, b],
        [b, a],
      ] as const) {
        one.statsWith(other).duels.add(hand);
        one.duels++;
        one.statsWith(other).fought += Number(wasFought);
        one.fought += Number(wasFought);
      }
    }
  }

  private noteSitting(hand: HandRef, sitting: string, regulars: readonly PlayerStats[]): void {
    const present = this.sittings.get(sitting) ?? new Set();
    this.sittings.set(sitting, present);
    for (const newcomer of regulars.filter((regular) => !present.has(regular))) {
      for (const other of present) {
        newcomer.statsWith(other).sittings.add(hand);
        other.statsWith(newcomer).sittings.add(hand);
      }
      present.add(newcomer);
      newcomer.sittings++;
    }
  }
}

/** Attributes each loser's chips to the winners, in proportion to their gains. */
function noteFlows(
  hand: HandRef,
  { nets, unit, surrendered }: Conduct,
  regulars: readonly PlayerStats[],
): void {
  const won = nets.reduce((sum, net) => sum + Math.max(0, net), 0);
  regulars.forEach((loser, from) => {
    regulars.forEach((winner, to) => {
      const [loss, gain] = [-(nets[from] ?? 0), nets[to] ?? 0];
      if (loss <= 0 || gain <= 0) return;
      const chips = Math.round((loss * gain) / won);
      const dealings = loser.statsWith(winner);
      dealings.chipsLost += chips;
      dealings.unitsLost += chips / unit;
      if (chips < BIG_POT_UNITS * unit) return;
      dealings.bigLosses.add(hand);
      if (surrendered.includes(from)) dealings.surrenders.add(hand);
    });
  });
}
