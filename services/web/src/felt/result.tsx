import type { TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { CardRow } from '../cards/playing-card.js';
import { useTableAmounts } from '../chips/use-table-amounts.js';
import { Badge } from '../design/notice.js';
import { type Award, awardsOf, divisionsOf, mainAwardsOf } from '../play/outcome.js';
import './result.css';

const ROWS_MAX = 4;

interface Props {
  view: TableView;
  /** With more winners than this, their hands are left to the marked cards and the log. */
  namedMax: number;
  isRecap?: boolean;
}

/** Two boards get half of the rows each, and each board lists its first high and low winners before any others. */
function leadingAwards(awards: readonly Award[], rowsMax: number): Award[] {
  if (awards.every(({ board }) => board === undefined)) return awards.slice(0, rowsMax);
  return [1, 2].flatMap((number) => {
    const own = awards.filter(({ board }) => board === number);
    const low = own.filter(({ half }) => half === 'low').slice(0, 1);
    return [...new Set([...own.slice(0, 1), ...low, ...own])].slice(0, rowsMax / 2);
  });
}

/** Who won what, and with which hand. A recap also shows the cards, which have left the table. */
export function Result({ view, namedMax, isRecap }: Props): ReactNode {
  const amounts = useTableAmounts(view);
  if (!view.result) return null;
  if (view.result.voided) return <VoidResult reason={view.result.voided.reason} />;
  const awards = awardsOf(view);
  const listed = leadingAwards(awards, isRecap ? 2 : ROWS_MAX);
  const labels = [...(isRecap ? ['Last hand'] : []), ...(view.boards ? [] : divisionsOf(view.result))];
  const isBrief = !isRecap && awards.length > namedMax;
  const isHiLo = awards.some(({ half }) => half === 'low');
  const halfBadge = (half: string): ReactNode =>
    isHiLo && <Badge tone={half === 'high' ? 'brass' : 'info'}>{half}</Badge>;
  const inMainPot = mainAwardsOf(view);
  const isSideOnly = ({ seat, half, board }: Pick<Award, 'seat' | 'half' | 'board'>): boolean =>
    !inMainPot.some((main) => main.seat === seat && main.half === half && main.board === board);
  return (
    <div
      className="result stack"
      role="group"
      aria-label="Result"
      data-columns={isBrief && view.boards !== undefined}
    >
      {labels.length > 0 && <p className="result-heading caps">{labels.join(' · ')}</p>}
      {listed.map(({ seat, name, half, board, amount, hand }) => (
        <p key={[board, half, seat].join()} className="award" data-board={board}>
          <span className="award-who">
            {board && (
              <span className="award-board">
                <span className="award-board-word">Board </span>
                {board}
              </span>
            )}{' '}
            {isBrief && halfBadge(half)}
            <bdi className="clipped">{name}</bdi>{' '}
            <b className="figure">
              {isBrief ? '+' : 'wins '}
              {amounts.short(amount, 10_000_000)}
            </b>
          </span>{' '}
          {hand && !isBrief && (
            <span className="award-hand">
              {halfBadge(half)} {hand.name}
              {isSideOnly({ seat, half, board }) && <i> (side pot)</i>}
            </span>
          )}
          {hand && isRecap && awards.length === 1 && <CardRow cards={hand.cards} />}
        </p>
      ))}
      {awards.length > listed.length && (
        <p className="award-hand">and {awards.length - listed.length} more, in the log</p>
      )}
    </div>
  );
}

function VoidResult({ reason }: { reason: string }): ReactNode {
  return (
    <div className="result stack" role="group" aria-label="Result">
      <p className="result-heading caps">Void hand · bets returned</p>
      <p className="award-hand void-reason">
        <bdi>{reason}</bdi>
      </p>
    </div>
  );
}
