import { colorOf, type RouletteView } from '@cardroom/client';
import { type Line, toned } from '../text/line.js';
import type { Look } from '../text/look.js';

/** The width of the tracker, the racetrack and the board. A narrower terminal gets compact ones. */
export const TABLE_WIDTH = 74;

const PHASES = {
  idle: 'waiting for a bet',
  betting: 'betting',
  spinning: 'spinning',
  result: 'paying',
  paused: 'restarting',
  closed: 'closed',
};

export function chipsWords(amount: number): string {
  return `${chips(amount)} ${amount === 1 ? 'chip' : 'chips'}`;
}

export function chips(amount: number): string {
  return amount.toLocaleString('en-US');
}

export function wagerWords({ amount, target }: { amount: number; target: string }): string {
  return `${chips(amount)} on ${target}`;
}

export function seconds(ms: number): string {
  const count = Math.max(0, Math.ceil(ms / 1000));
  return count === 1 ? '1 second' : `${count} seconds`;
}

/** A pocket's number. On a terminal without color, a letter gives its color: "17B". */
export function pocketName(pocket: string, look: Look): string {
  return look.colors === 0 ? pocket + colorOf(pocket).charAt(0).toUpperCase() : pocket;
}

export function pocketTile(pocket: string, look: Look): Line {
  return toned(
    colorOf(pocket),
    look.colors === 0 ? pocketName(pocket, look).padStart(3) : ` ${pocket.padStart(2)} `,
  );
}

export function overview({
  settings: { name, minBet, maxBet, maxPlayers },
  seated,
  phase,
}: RouletteView): string {
  return `${name} | Limits ${minBet}-${maxBet} | ${seated}/${maxPlayers} seated | ${PHASES[phase]}`;
}
