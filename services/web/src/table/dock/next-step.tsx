import type { Break, SeatView, Table, TableView, Wait } from '@cardroom/client';
import { type ReactNode, useRef, useState } from 'react';
import { counted } from '../../chips/amounts.js';
import { Button, LinkButton, SendButton } from '../../design/button.js';
import { hasBlinds } from '../../games/game-words.js';
import { chooserOf } from '../../play/game-choice.js';
import {
  hasFreeSeat,
  isCashTable,
  isContending,
  isHandLive,
  readyCount,
  seatOf,
  takesPlayers,
} from '../../play/table-facts.js';
import { breakWords, useBreak } from '../../protection/break-notice.js';
import { client, useIsRoomClosed } from '../../state/client.js';
import { useStore } from '../../state/store.js';
import { useKeys } from '../../state/use-keys.js';
import { entryStep } from '../../tournaments/table/entry-step.js';
import { useTableTournament } from '../../tournaments/table/use-table-tournament.js';
import { waitAt } from '../../tournaments/table/wait-words.js';
import { useClosedWords } from '../closed-game.js';
import { idleWords, pauseWords } from '../idle-notice.js';
import type { OpenTable } from '../open-table.js';
import type { AskSeat } from '../seating/seat-dialogs.js';
import { Choosing } from './game-picker.js';

export interface DockProps {
  open: OpenTable;
  /** As it is on screen. */
  view: TableView;
  hasKeys: boolean;
  ask: AskSeat;
}

/** Where the player stands while they have nothing to decide, and the next thing they could do. */
export function NextStep({ open, view, hasKeys, ask }: DockProps): ReactNode {
  const liveSeat = useStore(open.table.state).seat;
  const { waits, entries } = useStore(client.seats.state);
  const isRoomClosed = useIsRoomClosed();
  const closedWords = useClosedWords(view);
  const taken = useBreak();
  const tournament = useTableTournament(view);
  const waitWords = tournament ? waitAt(view, tournament)?.words : undefined;
  const wait = waits.find(({ tableId, status }) => tableId === view.tableId && status === 'waiting');
  const entry = entries.find(({ tournamentId }) => tournamentId === view.settings.tournamentId);
  const shownSeat = seatOf(view, open.playerId);
  // During a run-out the live seat would give the ending away.
  const seat = shownSeat && isContending(view, shownSeat) ? shownSeat : liveSeat;
  const ofEntry = entry && !(seat && isContending(view, seat)) ? entryStep(entry, tournament) : undefined;
  const [words, next]: Words =
    ofEntry ??
    (closedWords && !isHandLive(view)
      ? [idleWords(view) ? '' : closedWords]
      : (onBreak(taken, view, seat, ask) ??
        (seat ? seated(open.table, view, seat, ask, isRoomClosed, waitWords) : watching(view, wait, ask))));
  const mayShow =
    entry?.status !== 'rebuying' &&
    tournament?.status !== 'cancelled' &&
    shownSeat?.inHand &&
    !view.shown.some((shown) => shown.seat === shownSeat.seat);
  return (
    <>
      <div className="dock-upper">
        <p className="soft" role="status">
          {words}
        </p>
        {mayShow && <ShowCards key={view.handNumber} table={open.table} view={view} hasKeys={hasKeys} />}
      </div>
      <div className="dock-lower">{next}</div>
    </>
  );
}

type Words = [words: ReactNode, next?: ReactNode];

function Next({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <Button tone="primary" size="large" onClick={onClick}>
      {label}
    </Button>
  );
}

/** A hand or a tournament that has begun may be played out during a break. Nothing else is offered. */
function onBreak(
  taken: Break | null,
  view: TableView,
  seat: SeatView | null | undefined,
  ask: AskSeat,
): Words | undefined {
  if (!taken || !isCashTable(view) || seat?.leaving || (seat && isContending(view, seat))) return undefined;
  return [breakWords(taken), seat && <Next label="Cash out" onClick={() => ask({ to: 'leave' })} />];
}

function watching(view: TableView, wait: Wait | undefined, ask: AskSeat): Words {
  if (wait) {
    return [
      wait.position === 1
        ? 'You are next for a seat.'
        : `You are number ${wait.position ?? ''} on the waiting list.`,
      <SendButton size="large" send={() => client.api.leaveWaitingList({ id: view.tableId })}>
        Stop waiting
      </SendButton>,
    ];
  }
  if (hasFreeSeat(view))
    return ['You are watching.', <Next label="Take a seat" onClick={() => ask({ to: 'sit' })} />];
  const isOver = view.status === 'closed' || view.status === 'closing';
  return [
    takesPlayers(view) ? 'You are watching. The table is full.' : isOver ? '' : 'You are watching.',
    <>
      {takesPlayers(view) && <Next label="Wait for a seat" onClick={() => ask({ to: 'wait' })} />}
      <LinkButton href="/" size="large">
        Back to the lobby
      </LinkButton>
    </>,
  ];
}

function seated(
  table: Table,
  view: TableView,
  seat: SeatView,
  ask: AskSeat,
  isRoomClosed: boolean,
  waitWords: string | undefined,
): Words {
  const sitIn = (waitForBigBlind: boolean) => () => table.sitIn({ waitForBigBlind });
  if (seat.leaving) return ['You leave when this hand is over.'];
  if (isContending(view, seat)) return [seat.allIn ? 'You are all in.' : ''];
  if (seat.pendingChips > 0)
    return [
      `${counted(seat.pendingChips, 'chip')} ${seat.pendingChips === 1 ? 'joins' : 'join'} your stack after this hand.`,
    ];
  if (seat.stack === 0 && seat.preferences?.topUpTo && !seat.sittingOut) return ['Topping up your stack…'];
  if (seat.stack === 0 && isCashTable(view))
    return ['You are out of chips.', <Next label="Buy more chips" onClick={() => ask({ to: 'rebuy' })} />];
  if (seat.sittingOut) {
    return [
      isCashTable(view)
        ? 'You are sitting out.'
        : 'You are sitting out, and still pay blinds and antes. A table left with nobody playing is put all in.',
      <>
        <SendButton tone="primary" size="large" send={sitIn(false)}>
          I’m back
        </SendButton>
        {isCashTable(view) && view.button !== null && hasBlinds(view.gameType) && (
          <SendButton size="large" send={sitIn(true)}>
            Wait for big blind
          </SendButton>
        )}
      </>,
    ];
  }
  if (seat.waitingForBigBlind)
    return [
      'You are waiting for the big blind.',
      <SendButton tone="primary" size="large" send={sitIn(false)}>
        Post and play
      </SendButton>,
    ];
  if (isHandLive(view)) return [seat.inHand ? '' : 'You are dealt in from the next hand.'];
  if (idleWords(view)) return [''];
  const chooser = chooserOf(view);
  if (chooser) return ['', <Choosing view={view} chooser={chooser} />];
  if (waitWords) return [`${waitWords}.`];
  if (view.status === 'paused') return [`${pauseWords(view)}.`];
  if (isRoomClosed) return ['The next hand is dealt when the room opens again.'];
  return [readyCount(view) < 2 ? 'Waiting for players.' : 'The next hand is on its way.'];
}

function ShowCards({ table, view, hasKeys }: { table: Table; view: TableView; hasKeys: boolean }): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const show = (): Promise<void> => table.showCards(view.handNumber).then(() => setAsked(true));
  useKeys({ s: () => button.current?.click() }, hasKeys);
  return (
    <SendButton ref={button} aria-keyshortcuts="S" disabled={isAsked} send={show}>
      {view.result ? 'Show cards' : isAsked ? 'Will show after the hand' : 'Show cards after the hand'}
    </SendButton>
  );
}
