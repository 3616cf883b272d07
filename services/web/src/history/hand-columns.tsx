import type { HandFacts, HandSummary } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { inReadingOrder } from '../cards/card-order.js';
import { CardRow } from '../cards/playing-card.js';
import { chips } from '../chips/amounts.js';
import { Net } from '../chips/net.js';
import { type Column, figureColumn, mainColumn, minor, textColumn } from '../design/data-table.js';
import { Badge } from '../design/notice.js';
import { GAME_NAMES } from '../games/game-words.js';
import { when } from '../state/when.js';
import './hand-columns.css';

/** Where a hand is replayed: by its player, or by staff. */
type ReplayPath = '/history' | '/admin/hands';

export function keyOfHand({ tableId, handNumber }: HandFacts): string {
  return `${tableId}/${handNumber}`;
}

/** A tournament's chips are not the wallet's, so they get neither the colour nor the weight of a gain or a loss. */
export function HandNet({ amount, isTournament }: { amount: number; isTournament: boolean }): ReactNode {
  if (!isTournament) return <Net amount={amount} />;
  return (
    <span className="figure soft">
      {amount !== 0 && (amount > 0 ? '+' : '−')}T{chips(Math.abs(amount))}
    </span>
  );
}

/** It makes the whole row a link, inside a `.hand-list`. */
export function handColumn(replayPath: ReplayPath): Column<HandFacts> {
  return mainColumn('Hand', (hand) => (
    <Link href={`${replayPath}/${keyOfHand(hand)}`} className="hand-link">
      <b className="clipped">
        <span className="spoken">Replay </span>#{hand.handNumber} <bdi>{hand.tableName}</bdi>
      </b>
      <span className="soft clipped">
        {hand.tournamentId !== null && 'Tournament · '}
        {GAME_NAMES[hand.gameType]}
      </span>
    </Link>
  ));
}

export const TIME_COLUMN = minor<HandFacts>(
  textColumn('Time', ({ endedAt }) => <span className="soft">{when(endedAt)}</span>),
);

export const BOARD_COLUMN = minor<HandFacts>(
  textColumn('Board', ({ board, boards = [board] }) => (
    <span className="hand-boards">
      {boards.map((cards, place) => (
        <CardRow key={place} cards={cards} />
      ))}
    </span>
  )),
);

export const POT_COLUMN = minor<HandFacts>(
  figureColumn('Pot', ({ pot, tournamentId }) => `${tournamentId === null ? '' : 'T'}${chips(pot)}`),
);

export function summaryColumns(replayPath: ReplayPath): Column<HandSummary>[] {
  return [
    handColumn(replayPath),
    TIME_COLUMN,
    textColumn('Cards', ({ gameType, cards }) => <CardRow cards={inReadingOrder(gameType, cards)} />),
    BOARD_COLUMN,
    POT_COLUMN,
    figureColumn('Net', ({ net, voided, tournamentId }) =>
      voided ? <Badge>Void</Badge> : <HandNet amount={net} isTournament={tournamentId !== null} />,
    ),
  ];
}

export const TOURNAMENT_CHIPS = 'Amounts marked T are a tournament’s chips, which never enter a wallet.';
