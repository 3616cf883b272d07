import { counted } from '@cardroom/contracts';
import type { Lead } from '@cardroom/contracts/api';
import { type PlayStatistics, PairStats, type PlayerStats } from './play-statistics.js';

/**
 * A pair is reported only if chance explains its play with less than this probability. It is tiny because a room has
 * many pairs.
 */
const CHANCE_MAX = 1e-5;
const FLOW = { unitsMin: 100, oneWayMin: 0.9, surrendersMin: 3 };
const SITTINGS_MIN = 5;
/** Soft play is betting at most this share as often as against others. */
const SOFTNESS_MAX = 0.2;

/** The chance of at least `least` successes in so many trials. */
export function chanceOfAtLeast(least: number, trials: number, each: number): number {
  if (least <= 0 || each >= 1) return 1;
  let [logTerm, tail] = [trials * Math.log1p(-each), 0];
  for (let count = 1; count <= trials; count++) {
    logTerm += Math.log(((trials - count + 1) / count) * (each / (1 - each)));
    if (count >= least) tail += Math.exp(logTerm);
  }
  return tail;
}

/** The pairs whose play suggests collusion. The room's own bots are left out, since nobody profits by them. */
export function leadsIn({ regulars, sittings }: PlayStatistics): Lead[] {
  const leads: Lead[] = [];
  for (const one of regulars.values()) {
    for (const [other, dealings] of one.with) {
      if (one.player.isBot || other.player.isBot) continue;
      const mutual = one.player.id < other.player.id;
      const findings = [
        oneWayFlow(dealings, other.with.get(one) ?? new PairStats()),
        mutual ? sitTogether(one, other, dealings, sittings.size) : undefined,
        mutual ? softPlay(one, other, dealings) : undefined,
      ];
      for (const finding of findings)
        if (finding) leads.push({ players: [one.player, other.player], ...finding });
    }
  }
  return leads;
}

type Finding = Omit<Lead, 'players'> | undefined;

/** Luck and skill move chips one way too, so it takes repeated surrenders or a run beyond chance. */
function oneWayFlow(given: PairStats, back: PairStats): Finding {
  const { unitsLost, bigLosses, surrenders } = given;
  if (unitsLost - back.unitsLost < FLOW.unitsMin) return undefined;
  if (unitsLost < FLOW.oneWayMin * (unitsLost + back.unitsLost)) return undefined;
  const bigPots = bigLosses.count + back.bigLosses.count;
  const surrendersOften = surrenders.count >= FLOW.surrendersMin;
  if (!surrendersOften && chanceOfAtLeast(bigLosses.count, bigPots, 0.5) > CHANCE_MAX) return undefined;
  return {
    kind: 'one_way_flow',
    summary:
      `${counted(given.chipsLost, 'chip')} went this way and ${back.chipsLost} came back. The giver lost ${bigLosses.count} of ` +
      `their ${bigPots} big pots, ${surrenders.count} by folding with half their stack in.`,
    hands: (surrendersOften ? surrenders : bigLosses).hands,
  };
}

function sitTogether(
  one: PlayerStats,
  other: PlayerStats,
  { sittings: shared }: PairStats,
  sittings: number,
): Finding {
  const [fewer, more] = [Math.min(one.sittings, other.sittings), Math.max(one.sittings, other.sittings)];
  if (shared.count < SITTINGS_MIN || chanceOfAtLeast(shared.count, fewer, more / sittings) > CHANCE_MAX)
    return undefined;
  return {
    kind: 'sit_together',
    summary:
      `They shared ${shared.count} of their ${one.sittings} and ${other.sittings} sittings at public tables. ` +
      `Chance would give about ${((fewer * more) / sittings).toFixed(1)}.`,
    hands: shared.hands,
  };
}

/**
 * Compares how often the pair bet against each other with how often the more passive one bets against others, so that
 * two timid players are not reported.
 */
function softPlay(one: PlayerStats, other: PlayerStats, { duels, fought }: PairStats): Finding {
  const rateOf = (regular: PlayerStats): number =>
    (regular.fought - fought) / (regular.duels - duels.count + 2);
  const usual = Math.min(rateOf(one), rateOf(other));
  if (fought > SOFTNESS_MAX * usual * duels.count) return undefined;
  if (chanceOfAtLeast(duels.count - fought, duels.count, 1 - usual) > CHANCE_MAX) return undefined;
  return {
    kind: 'soft_play',
    summary:
      `Alone in a pot together, they saw a bet in ${fought} of ${duels.count} rounds. ` +
      `Against others, each sees one in at least ${Math.floor(100 * usual)}%.`,
    hands: duels.hands,
  };
}
