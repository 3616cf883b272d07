import { refuse, type Refused } from '@cardroom/contracts';
import type { TournamentCommand } from '@cardroom/contracts/seating';
import { whyNotHost } from './club/host.js';
import { whyOver } from './lookups.js';
import type { Ruling } from './ruling.js';
import { isOver } from './state/tournament.js';

export type Command = NonNullable<TournamentCommand['command']>;

type CommandName = Command['$case'];

/** The service's own commands. The rules stop each from acting twice. */
export const OWN_COMMANDS: readonly CommandName[] = [
  'wake',
  'entriesAnswered',
  'noteDelivery',
  'hearTable',
  'noteButtons',
  'noteSequel',
  'noteStack',
  'afterLoss',
];

/** Commands that are let through when a tournament is over. Each decides for itself what to do then. */
const AFTER_THE_END: readonly CommandName[] = [...OWN_COMMANDS, 'noteBlueprint', 'register', 'change'];

/** Commands that a finished tournament still takes, so that a wrongly recorded result can be corrected. */
const AFTER_THE_FINISH: readonly CommandName[] = [
  'undoBust',
  'changePlayer',
  'claimKnockout',
  'undoKnockout',
  'undoPurchase',
  'endTalks',
];

const LIVE_ONLY: Partial<Record<CommandName, string>> = {
  enterPlayers: 'Players register for an online tournament themselves.',
  reEnter: 'Players re-enter an online tournament themselves.',
  undoReEntry: 'Online, the wallet has taken the payment and the chips are in play.',
  undoPurchase: 'Online, the wallet has taken the payment and the chips are in play.',
  bustPlayers: 'Online, the tables report the busts.',
  undoBust: 'Online, the tables report the busts.',
  claimKnockout: 'Online, the tables report the knockouts.',
  undoKnockout: 'Online, the tables report the knockouts.',
  moveButton: 'An online table moves its own button.',
  completeHand: 'An online table reports its own hands.',
  drawSeats: 'Online, the seats are drawn at the start.',
};

const ONLINE_ONLY: Partial<Record<CommandName, string>> = {
  register: "A live tournament's director enters its players.",
  declineRebuy: "A live tournament's director records its rebuys.",
  acceptDeal: "A live tournament's director records its deal.",
};

const SEATS = 'choose seats now';

const NOT_FOR_A_PLAYING_HOST: Partial<Record<CommandName, string>> = {
  cancel: 'cancel it now',
  setClock: 'set the clock',
  setHandForHand: 'begin or end hand-for-hand',
  changePlayer: SEATS,
  addTables: SEATS,
  changeTable: SEATS,
  removeTable: SEATS,
  breakTable: SEATS,
  seatPlayer: SEATS,
  swapSeats: SEATS,
  acceptSuggestion: SEATS,
};

function whyNotOnline({ $case, value }: Command): Refused | undefined {
  const why = $case === 'buy' && !value.isOwn ? 'Online, players buy chips themselves.' : LIVE_ONLY[$case];
  return why === undefined ? undefined : refuse('LIVE_ONLY', why);
}

function whyNotLive({ $case, value }: Command): Refused | undefined {
  const why =
    $case === 'buy' && value.isOwn ? "A live tournament's director records that." : ONLINE_ONLY[$case];
  return why === undefined ? undefined : refuse('ONLINE_ONLY', why);
}

/** Why this tournament takes no such command now, or from this sender, whatever the command says. */
export function whyNotTaken(ruling: Ruling, command: Command): Refused | undefined {
  const { tournament } = ruling;
  const name = command.$case;
  const refusal = tournament.settings.isOnline ? whyNotOnline(command) : whyNotLive(command);
  if (refusal) return refusal;
  const isStillTaken =
    AFTER_THE_END.includes(name) || (tournament.status === 'finished' && AFTER_THE_FINISH.includes(name));
  if (isOver(tournament) && !isStillTaken) return whyOver(tournament);
  const what = NOT_FOR_A_PLAYING_HOST[name];
  return what === undefined ? undefined : whyNotHost(ruling, what);
}
