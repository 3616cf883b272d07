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
export interface KnownTable {
  readonly view: TableView;
  /** The player's own face-down cards in this hand. */
  readonly hole: HoleCards | null;
  readonly prompt: Prompt | null;
  /** A prompt from before this `_seq` belongs to an earlier turn. */
  readonly turnSeq: number;
}

/** What is known after a message; or that it is `stale` and to be dropped, or follows a `gap`. */
export function reconcile(known: KnownTable | null, message: TableMessage): KnownTable | 'stale' | 'gap' {
  if (message.type === 'table_state') return afterSnapshot(known, message);
  if (!known) return 'gap';
  const isPrivate = message.type === 'hole_cards' || message.type === 'action_required';
  if (message._seq > known.view._seq + (isPrivate ? 0 : 1)) return 'gap';
  if (message.type === 'hole_cards') return afterHoleCards(known, message);
  if (message.type === 'action_required') return afterPrompt(known, message);
  return message._seq <= known.view._seq ? 'stale' : afterEvent(known, message);
}

/** Whether the player has drawn since these were their cards. */
function predatesDraw({ seat, discarded = [] }: HoleCards, { seats }: TableView): boolean {
  const draws = seats.find((each) => each.seat === seat)?.draws ?? [];
  return discarded.length < draws.reduce((sum, count) => sum + count, 0);
}

/** How many cards the player has been dealt, with discards. Unlike the number held, it grows with each draw. */
function dealtCount(hole: HoleCards | null): number {
  return hole ? hole.cards.length + (hole.discarded?.length ?? 0) : 0;
}

function afterSnapshot(known: KnownTable | null, snapshot: TableState): KnownTable | 'stale' {
  if (known && snapshot._seq < known.view._seq) return 'stale';
  const view = reduceView(snapshot, snapshot);
  if (known?.view.handNumber !== view.handNumber)
    return { view, hole: null, prompt: null, turnSeq: view._seq };

  const hole = known.hole && !predatesDraw(known.hole, view) ? known.hole : null;
  // Only an unchanged `_seq` proves that no turn went by unseen. Otherwise the server prompts again.
  const sameTurn = view._seq === known.view._seq;
  return {
    view: hole ? reduceView(view, hole) : view,
    hole,
    prompt: sameTurn ? known.prompt : null,
    turnSeq: sameTurn ? known.turnSeq : view._seq,
  };
}

function afterHoleCards(known: KnownTable, hole: HoleCards): KnownTable | 'stale' {
  const { view } = known;
  if (
    hole.handNumber !== view.handNumber ||
    dealtCount(hole) <= dealtCount(known.hole) ||
    predatesDraw(hole, view)
  )
    return 'stale';
  return { ...known, hole, view: reduceView(view, hole) };
}

function afterPrompt(known: KnownTable, message: ActionRequired): KnownTable | 'stale' {
  const { view } = known;
  const { turn, legal } = message;
  const isCurrent =
    message._seq >= known.turnSeq &&
    message.handNumber === view.handNumber &&
    message.bettingRound === view.bettingRound;
  if (!isCurrent || view.actor?.seat !== message.seat || known.prompt?.turn === turn) return 'stale';
  return { ...known, prompt: { turn, legal, deadline: view.actor.deadline } };
}

function afterEvent(known: KnownTable, event: PublicEvent): KnownTable {
  const view = reduceView(known.view, event);
  const hole = view.handNumber === known.view.handNumber ? known.hole : null;
  if (event.type === 'turn_started' || !view.actor) return { view, hole, prompt: null, turnSeq: view._seq };
  const { prompt, turnSeq } = known;
  const isExtended = prompt && event.type === 'turn_extended';
  return { view, hole, turnSeq, prompt: isExtended ? { ...prompt, deadline: event.deadline } : prompt };
}
