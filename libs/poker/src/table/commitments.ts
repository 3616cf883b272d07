import type { Refused } from '@cardroom/contracts';
import type { GiveSeed } from '@cardroom/contracts/table';
import { bytesOfHex, commitDeck, DEAL_SHAPES, finalDeck, newSecret, seedBytes } from '@cardroom/fairness';
import { present } from '../event.js';
import { isChoiceDue } from './game-choice.js';
import { NOT_SEATED } from './not-seated.js';
import { isChoiceAfter, nextPlace, placeAfter, variantAt } from './mix.js';
import type { Ruling } from './ruling.js';
import type { CommitmentWithSecret, Shuffler } from './shuffler.js';
import { seatOf, type TableState } from './state.js';

function commit({ table: { settings }, moment }: Ruling, index: number): CommitmentWithSecret {
  const { deck } = DEAL_SHAPES[variantAt(settings, index)];
  const secret = newSecret(moment.random);
  return { commitment: { deck, root: bytesOfHex(commitDeck(deck, secret).commitment.root) }, secret };
}

/** A table's games and their order never change, so its next deck is known unless a player is to choose. */
function commitToNextDeck(ruling: Ruling, $case: 'deckCommitted' | 'deckRedrawn'): void {
  if (isChoiceDue(ruling.table)) return;
  const { commitment, secret } = commit(ruling, nextPlace(ruling.table).index);
  ruling.log({ $case, value: commitment });
  ruling.log({ $case: 'secretKept', value: { secret } });
}

function seedOf({ nextDeck }: TableState, playerId: string): string | undefined {
  return nextDeck?.seeds.find((given) => given.playerId === playerId)?.seed;
}

/** Deals each hand from the deck that was committed to a hand earlier, in the order that the players' seeds give. */
export const COMMITTING_SHUFFLER: Shuffler = {
  prepare: (ruling) => commitToNextDeck(ruling, 'deckCommitted'),
  redraw: (ruling) => commitToNextDeck(ruling, 'deckRedrawn'),
  commit,

  reshuffle({ table }, number) {
    const { commitment, secret, seeds } = present(table.deckInPlay, "the hand's secret");
    return finalDeck(commitment, bytesOfHex(secret), seeds, number);
  },

  shuffle(ruling, variant, dealtIn) {
    const { table } = ruling;
    const { commitment, secret: kept } = present(table.nextDeck, 'the commitment');
    const { deck, root } = commitment;
    if (deck !== DEAL_SHAPES[variant].deck) throw new Error(`${variant} is not dealt from the ${deck} deck.`);
    const seeds = dealtIn.flatMap(({ playerId }) => seedOf(table, playerId) ?? []);
    const secret = bytesOfHex(kept);
    const place = nextPlace(table);
    return {
      cards: finalDeck(commitment, secret, seeds),
      basis: { commitment: { deck, root: bytesOfHex(root) }, seeds: seeds.map(seedBytes) },
      secret,
      next: isChoiceAfter(table.settings, place)
        ? undefined
        : commit(ruling, placeAfter(table.settings, place).index),
    };
  },
};

/**
 * Whether the deal should wait for a player's seed. Seeds ride on joins and actions, and a player has sent neither if a
 * tournament has just seated them or the game has just been chosen.
 */
export function awaitsSeed(table: TableState): boolean {
  const isNewDeck = table.gameChoice.index !== undefined;
  if (!(isNewDeck || table.tournament.directions) || !table.nextDeck) return false;
  return table.seats.some(
    ({ playerId, owesBlind, away }) => (isNewDeck || owesBlind) && !away && !seedOf(table, playerId),
  );
}

/** Takes the seed that rode on an accepted command. */
export function noteSeed(ruling: Ruling, { playerId, seed }: { playerId: string; seed?: string }): void {
  if (seed === undefined || !ruling.table.nextDeck || seed === seedOf(ruling.table, playerId)) return;
  ruling.log({ $case: 'seedGiven', value: { playerId, seed: seedBytes(seed) } });
}

/** A seed sent by itself never replaces an earlier one, so that nobody can make the table log more than one a hand. */
export function giveSeed(ruling: Ruling, command: GiveSeed): Refused | undefined {
  if (!seatOf(ruling.table, command.playerId)) return NOT_SEATED;
  if (seedOf(ruling.table, command.playerId) === undefined) noteSeed(ruling, command);
  return undefined;
}
