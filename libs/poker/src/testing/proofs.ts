import type { HandProof } from '@cardroom/contracts/api';
import { commitDeck, type CommittedDeck, deckNamed } from '@cardroom/fairness';
import { proofOf } from '../view/hand-proof.js';
import type { StoryViewer } from '../view/hand-story.js';
import { TABLE_ID, type TestTable } from './test-table.js';

const decks = new WeakMap<Uint8Array, CommittedDeck>();

/** For a table that commits to its decks. */
export function deckOf(table: TestTable, handNumber = table.hands.length): CommittedDeck {
  const secrets = table.log.flatMap(({ event: { event } }) =>
    event?.$case === 'deckShuffled' ? [event.value.secret!] : [],
  );
  const secret = secrets[handNumber - 1]!;
  const start = table.hands[handNumber - 1]![0]!.event!;
  const name = start.$case === 'handStarted' ? start.value.basis!.commitment!.deck : '';
  if (!decks.has(secret)) decks.set(secret, commitDeck(deckNamed(name), secret));
  return decks.get(secret)!;
}

export function proofFor(table: TestTable, viewer: StoryViewer, handNumber = table.hands.length): HandProof {
  return proofOf(TABLE_ID, table.hands[handNumber - 1]!, viewer, deckOf(table, handNumber));
}
