import { colorOf, type RouletteBet, type Spot, spotsOf, type Wheel } from '@cardroom/client';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useMemo, useState } from 'react';
import { type Betting, isTakeBackKey, spotWords } from './betting.js';
import { type Box, boxOf, chipPlaceIn, spotToward, spotUnder, type Orientation } from './board-geometry.js';
import { Wagered } from './wagered.js';
import './board.css';

interface Props {
  wheel: Wheel;
  orientation: Orientation;
  betting: Betting;
}

/** Every spot is a button, but the board is one tab stop: the arrow keys move within it. */
export function Board({ wheel, orientation, betting }: Props): ReactNode {
  const spots = spotsOf(wheel);
  const laid = useMemo(
    () => spotsOf(wheel).map((spot) => ({ spot, box: boxOf(wheel, spot, orientation) })),
    [wheel, orientation],
  );
  const [focused, setFocused] = useState<Spot>();
  const current = spots.find((spot) => spot === focused) ?? spots[0];

  const under = ({ currentTarget, clientX, clientY }: MouseEvent): Spot | undefined => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return spotUnder(wheel, (clientX - left) / width, (clientY - top) / height, orientation);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!current || event.altKey || event.ctrlKey || event.metaKey) return;
    if (isTakeBackKey(event.key)) betting.takeBack(current.bet);
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const stops = event.shiftKey ? spots.filter(({ width }) => width > 0) : spots;
    const next = spotToward(stops, current, event.key, orientation);
    event.currentTarget.querySelectorAll('button')[spots.indexOf(next)]?.focus();
  };

  return (
    <div
      className="board"
      role="group"
      aria-label="Betting board"
      data-orientation={orientation}
      data-open={betting.isOpen}
      onKeyDown={onKeyDown}
      onClick={(event) => {
        // A click from the keyboard or a screen reader has no place of its own.
        const spot = event.detail === 0 ? laid[indexOfButton(event)]?.spot : under(event);
        if (spot) betting.place(spot.bet);
      }}
      onContextMenu={(event) => {
        event.preventDefault();
        const spot = under(event);
        if (spot) betting.takeBack(spot.bet);
      }}
      onPointerMove={(event) => {
        if (event.pointerType !== 'touch') betting.aim(under(event)?.bet ?? null);
      }}
      onPointerLeave={() => betting.aim(null)}
      onBlur={() => betting.aim(null)}
    >
      {laid.map(({ spot, box }) => (
        <button
          key={spot.bet.target}
          type="button"
          className={spot.width > 0 ? 'board-cell' : 'board-edge'}
          style={styleOf(box)}
          tabIndex={spot === current ? 0 : -1}
          aria-label={labelOf(spot, betting)}
          aria-disabled={!betting.isOpen}
          data-kind={spot.bet.kind}
          data-colour={spot.bet.kind === 'straight' ? colorOf(spot.bet.target) : undefined}
          data-aimed={spot.bet === betting.aimed}
          data-lit={betting.aimed?.pockets.includes(spot.bet.target)}
          data-winner={spot.bet.target === betting.winner}
          onFocus={({ currentTarget }) => {
            setFocused(spot);
            if (currentTarget.matches(':focus-visible')) betting.aim(spot.bet);
          }}
        >
          {spot.width > 0 && <span>{printOn(spot.bet)}</span>}
        </button>
      ))}
      {laid.map(({ spot, box: { left, top, width, height } }) => {
        const [across, down] = chipPlaceIn(spot, orientation, betting.own.has(spot.bet.target));
        const at = { left: left + width * across, top: top + height * down };
        return <Wagered key={spot.bet.target} bet={spot.bet} betting={betting} {...at} />;
      })}
    </div>
  );
}

function indexOfButton({ currentTarget, target }: MouseEvent): number {
  return Array.from(currentTarget.querySelectorAll('button')).findIndex((button) => button === target);
}

function styleOf(box: Box): Record<string, string> {
  return Object.fromEntries(Object.entries(box).map(([side, share]) => [side, `${share * 100}%`]));
}

/** It has the printed words too, which are what someone who steers by voice will say. */
function labelOf({ bet, width }: Spot, betting: Betting): string {
  const [words, print] = [spotWords(bet, betting), printOn(bet)];
  return width === 0 || words.toLowerCase().includes(print) ? words : `${print}: ${words}`;
}

function printOn({ kind, target, pockets }: RouletteBet): string {
  if (kind === 'column') return '2 to 1';
  const isRange = kind === 'dozen' || kind === 'low' || kind === 'high';
  return isRange ? `${pockets[0] ?? ''}–${pockets.at(-1) ?? ''}` : target;
}
