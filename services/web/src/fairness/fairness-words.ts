import type { Check, Subject, Verdict } from '@cardroom/client';

export type Game = Subject['kind'];

const STATUS_WORDS: Readonly<Record<Verdict['status'], string>> = {
  verified: 'Verified',
  unverified: 'Not verified',
  false: 'Check failed',
};

export function statusWords({ status, isPending }: Check): string {
  return isPending ? 'Not checked yet' : STATUS_WORDS[status];
}

export function reasonWords({ reason, isPending }: Check): string {
  return isPending ? 'The room could not be reached for the proof. Trying again…' : reason;
}

/** Each proof has a name of its own, since every table has a spin 1 and a hand 1. */
export function proofFileName(subject: Subject): string {
  if (subject.kind === 'hedgeem') return `cardroom-proof-hedgeem-${subject.gameId}.json`;
  return `cardroom-proof-${subjectWords(subject).toLowerCase().replace(' ', '-')}-${subject.tableId}.json`;
}

export function subjectWords(subject: Subject): string {
  if (subject.kind === 'hedgeem') return 'This game';
  return subject.kind === 'poker' ? `Hand ${subject.handNumber}` : `Spin ${subject.round}`;
}

const DRAW_STEP =
  'In a draw game the fingerprint also covers spare shuffles, for when the deck runs short. Your browser checks each card that you drew, and that none of your own discards came back. Nobody is shown another player’s discards.';
const SECOND_BOARD_STEP =
  'A second board is dealt from the same deck as the first, and its cards are checked in the same way.';

/** A hand's own proof says which of the further steps it needed. Until the proof has come, both steps are described. */
export function stepsOf(game: Game, proof: Check['proof'] | undefined): readonly string[] {
  const { steps } = EXPLANATIONS[game];
  if (game !== 'poker') return steps;
  if (proof?.kind !== 'poker') return [...steps, DRAW_STEP, SECOND_BOARD_STEP];
  return [...steps, ...(proof.draws ? [DRAW_STEP] : []), ...(proof.secondBoard ? [SECOND_BOARD_STEP] : [])];
}

interface Explanation {
  readonly pending: string;
  readonly steps: readonly string[];
  readonly limits: string;
}

export const EXPLANATIONS: Readonly<Record<Game, Explanation>> = {
  poker: {
    pending: 'Each hand that you are dealt into is checked when it ends.',
    steps: [
      'Before the hand, the room shuffles a deck and shows everyone its fingerprint: the commitment. After that it cannot change a card.',
      'Then each player’s device sends a random number: a seed. Together they decide the order in which that deck is dealt.',
      'Afterwards your browser checks each card that you saw against the fingerprint. Folded cards stay secret.',
    ],
    limits:
      'The room still knows everyone’s cards. If it also played at the table, or faked another player’s seed, it could pick that seed last and steer the deal. Nor does this show whether other players work together.',
  },
  hedgeem: {
    pending: 'Each game is checked at the river.',
    steps: [
      'Before the game, the room shuffles a deck and shows your browser its fingerprint: the commitment. After that it cannot change a card.',
      'Then your browser sends a random number: your seed. It decides the order in which that deck is dealt.',
      'At the river your browser checks every card on the table against the fingerprint.',
    ],
    limits: 'The check covers the cards, not the prices. The house keeps its edge.',
  },
  roulette: {
    pending: 'Each spin that you bet on is checked when it ends.',
    steps: [
      'Before betting opens, the room picks a secret and shows everyone its fingerprint: the commitment. After that it cannot change the secret.',
      'With each bet, the player’s device sends a random number: a seed. The secret and the seeds decide the pocket.',
      'Afterwards the room reveals the secret, even if the round was refunded, and your browser works the pocket out again.',
    ],
    limits:
      'The room knows its own secret. If it also placed a bet, or made one up, it could pick that seed last and steer the ball. The house keeps its edge.',
  },
};
