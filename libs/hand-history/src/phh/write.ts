import { isStud, VARIANT_FACTS } from '@cardroom/contracts/variants';
import { stringify } from 'smol-toml';
import type { HandRecord } from '../record.js';
import { isSettled } from '../settled.js';
import { cardsText } from './cards.js';
import { reversedHeadsUp } from './position.js';
import { variantCode } from './variant-codes.js';
import { actionLines, type PhhLine } from './write-actions.js';
import { entrantsOf, type PhhEntrant } from './write-forced-bets.js';

function trimsAntes({ stakes, bombPot }: HandRecord): boolean {
  return bombPot !== undefined || (!stakes.bigBlindAnte && stakes.ante > 0);
}

function hasLostPost(entrants: readonly PhhEntrant[]): boolean {
  return entrants.some(({ lostPost }) => lostPost > 0);
}

function stakeFields(record: HandRecord, entrants: readonly PhhEntrant[]): Record<string, unknown> {
  const { stakes } = record;
  return {
    variant: variantCode(record.gameType, stakes.limit),
    // Trimming would hand back the part of an unequal ante that nobody matched.
    ante_trimming_status: trimsAntes(record) && !hasLostPost(entrants),
    antes: reversedHeadsUp(entrants.map(({ ante, lostPost }) => ante + lostPost)),
    ...(isStud(record.gameType)
      ? { bring_in: stakes.bringIn }
      : { blinds_or_straddles: reversedHeadsUp(entrants.map(({ blind }) => blind)) }),
    ...(stakes.limit === 'FIXED_LIMIT'
      ? { small_bet: stakes.smallBet, big_bet: stakes.bigBet }
      : { min_bet: stakes.smallBet }),
  };
}

/** What a replay needs and PHH has no field for. The format leaves names that start with `_` to its users. */
function ownFields(
  record: HandRecord,
  entrants: readonly PhhEntrant[],
  lines: readonly PhhLine[],
): Record<string, unknown> {
  const { stakes, raiseCap, rakeRule, bombPot, boards } = record;
  const blinds = entrants.filter(({ blind, straddles }) => blind > 0 && !straddles);
  const straddler = entrants.findIndex(({ straddles }) => straddles) + 1;
  const countsDeadBlind =
    stakes.limit === 'POT_LIMIT' &&
    blinds.length === 1 &&
    VARIANT_FACTS[record.gameType].forcedBets !== 'button_blind';
  const numbersOf = (role: PhhLine['role']): number[] =>
    lines.flatMap((line, index) => (line.role === role ? index + 1 : []));
  const [departures, fillers] = [numbersOf('departure'), numbersOf('filler')];
  return {
    ...(stakes.limit === 'FIXED_LIMIT' && { _raise_cap: raiseCap }),
    ...(countsDeadBlind && { _dead_small_blind: stakes.smallBlind }),
    ...(straddler > 0 && { _straddler: straddler }),
    ...(bombPot && { _bomb_pot_boards: bombPot.boards }),
    ...(boards && { _second_board: cardsText(boards[1]) }),
    ...(rakeRule.percent > 0 && {
      _rake_percent: rakeRule.percent,
      _rake_cap: rakeRule.cap,
      _no_flop_no_drop: rakeRule.noFlopNoDrop,
    }),
    ...(entrants.some(({ post }) => post > 0) && { _posts: entrants.map(({ post }) => post) }),
    ...(hasLostPost(entrants) && {
      _antes: reversedHeadsUp(entrants.map(({ ante }) => ante)),
      _ante_trimming_status: trimsAntes(record),
    }),
    ...(departures.length > 0 && { _folds_by_leaving: departures }),
    ...(fillers.length > 0 && { _filler_actions: fillers }),
  };
}

/** One hand as a `.phh` file. */
export function writePhh(record: HandRecord): string {
  const entrants = entrantsOf(record);
  const players = entrants.map(({ player }) => player);
  const lines = actionLines(record, entrants);
  const started = new Date(record.startedAt);
  const play = stringify({
    ...stakeFields(record, entrants),
    starting_stacks: players.map((player) => player.startingStack),
    actions: lines.map(({ text }) => text),
  });
  // A bare time of day is a TOML type of its own, which the library would write with milliseconds.
  const time = `time = ${started.toISOString().slice(11, 19)}\n`;
  const setting = stringify({
    time_zone: 'UTC',
    day: started.getUTCDate(),
    month: started.getUTCMonth() + 1,
    year: started.getUTCFullYear(),
    table: record.tableName,
    hand: record.handNumber,
    seat_count: record.maxPlayers,
    seats: players.map((player) => player.seat),
    players: players.map((player) => player.name),
    ...(isSettled(record) && {
      finishing_stacks: players.map((player) => player.endingStack),
      winnings: players.map((player) => player.won),
    }),
    ...ownFields(record, entrants, lines),
  });
  return play + time + setting;
}
