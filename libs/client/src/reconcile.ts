import type {
  ActionRequired,
  HoleCards,
  Prompt,
  PublicEvent,
  TableMessage,
  TableState,
  TableView,
} from '@cardroom/contracts/api';
import { reduceView } from '@cardroom/poker';

/** What a client knows of a table. */
export interface Knowledge {
  readonly view: TableView;
  /** The player's own face-down cards in this hand. */
  readonly hole: HoleCards | null;
  readonly prompt: Prompt | null;
  /** A prompt from before this `_seq` belongs to an earlier turn. */
  readonly turnSeq: number;
}

/** What is known after a message; or that it is `stale` and to be dropped, or follows a `gap`. */
export function reconcile(known: Knowledge | null, message: TableMessage): Knowledge | 'stale' | 'gap' {
  if (message.type === 'table_state') return afterSnapshot(known, message);
  if (!known) return 'gap';
  const isPrivate = message.type === 'hole_cards' || message.type === 'action_required';
  if (message._seq > known.view._seq + (isPrivate ? 0 : 1)) return 'gap';
  if (message.type === 'hole_cards') return afterHoleCards(known, message);
  if (message.type === 'action_required') return afterPrompt(known, message);
  return message._seq <= known.view._seq ? 'stale' : afterEvent(known, message);
}

/** The player has drawn since these were their cards. */
function isOutdrawn({ seat, discarded = [] }: HoleCards, { seats }: TableView): boolean {
  const draws = seats.find((each) => each.seat === seat)?.draws ?? [];
  return discarded.length < draws.reduce((sum, count) => sum + count, 0);
}

/** It only grows in a hand, though the cards that are held may not. */
function dealtCount(hole: HoleCards | null): number {
  return hole ? hole.cards.length + (hole.discarded?.length ?? 0) : 0;
}

function afterSnapshot(known: Knowledge | null, snapshot: TableState): Knowledge | 'stale' {
  if (known && snapshot._seq < known.view._seq) return 'stale';
  const view = reduceView(snapshot, snapshot);
  if (known?.view.handNumber !== view.handNumber)
    return { view, hole: null, prompt: null, turnSeq: view._seq };

  const hole = known.hole && !isOutdrawn(known.hole, view) ? known.hole : null;
  // Only an unchanged `_seq` proves that no turn went by unseen. Otherwise the server prompts again.
  const sameTurn = view._seq === known.view._seq;
  return {
    view: hole ? reduceView(view, hole) : view,
    hole,
    prompt: sameTurn ? known.prompt : null,
    turnSeq: sameTurn ? known.turnSeq : view._seq,
  };
}

function afterHoleCards(known: Knowledge, hole: HoleCards): Knowledge | 'stale' {
  const { view } = known;
  if (
    hole.handNumber !== view.handNumber ||
    dealtCount(hole) <= dealtCount(known.hole) ||
    isOutdrawn(hole, view)
  )
    return 'stale';
  return { ...known, hole, view: reduceView(view, hole) };
}

function afterPrompt(known: Knowledge, message: ActionRequired): Knowledge | 'stale' {
  const { view } = known;
  const { turn, legal } = message;
  const isCurrent =
    message._seq >= known.turnSeq &&
    message.handNumber === view.handNumber &&
    message.bettingRound === view.bettingRound;
  if (!isCurrent || view.actor?.seat !== message.seat || known.prompt?.turn === turn) return 'stale';
  return { ...known, prompt: { turn, legal, deadline: view.actor.deadline } };
}

function afterEvent(known: Knowledge, event: PublicEvent): Knowledge {
  const view = reduceView(known.view, event);
  const hole = view.handNumber === known.view.handNumber ? known.hole : null;
  if (event.type === 'turn_started' || !view.actor) return { view, hole, prompt: null, turnSeq: view._seq };
  const { prompt, turnSeq } = known;
  const isExtended = prompt && event.type === 'turn_extended';
  return { view, hole, turnSeq, prompt: isExtended ? { ...prompt, deadline: event.deadline } : prompt };
}
