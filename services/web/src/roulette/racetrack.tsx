import { BET_NAMES, colorOf } from '@cardroom/client';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { type Betting, isTakeBackKey, spotWords } from './betting.js';
import type { Orientation } from './board-geometry.js';
import { type Patch, trackOf } from './track-geometry.js';
import { Wagered } from './wagered.js';
import './racetrack.css';

const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The call bets. Like the board, it is one tab stop. */
export function Racetrack({
  orientation,
  betting,
}: {
  orientation: Orientation;
  betting: Betting;
}): ReactNode {
  const { width, height, patches } = useMemo(() => trackOf(orientation), [orientation]);
  const [current, setCurrent] = useState(0);

  const onKeyDown = (event: KeyboardEvent<SVGElement>): void => {
    const [bet, step] = [patches[current]?.bet, STEPS[event.key]];
    if (!bet || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step)
      event.currentTarget.querySelectorAll('g')[(current + step + patches.length) % patches.length]?.focus();
    else if (event.key === 'Enter' || event.key === ' ') betting.place(bet);
    else if (isTakeBackKey(event.key)) betting.takeBack(bet);
    else return;
    event.preventDefault();
  };

  return (
    <div className="racetrack" data-open={betting.isOpen}>
      <svg viewBox={`0 0 ${width} ${height}`} role="group" aria-label="Racetrack" onKeyDown={onKeyDown}>
        {patches.map((patch, index) => (
          <g
            key={patch.bet.target}
            role="button"
            tabIndex={index === current ? 0 : -1}
            aria-label={spotWords(patch.bet, betting)}
            aria-disabled={!betting.isOpen}
            data-colour={patch.pocket ? colorOf(patch.pocket) : undefined}
            data-lit={
              patch.pocket
                ? betting.aimed?.pockets.includes(patch.pocket)
                : betting.aimed?.target === patch.bet.target
            }
            data-winner={patch.pocket !== null && patch.pocket === betting.winner}
            onClick={() => betting.place(patch.bet)}
            onContextMenu={(event) => {
              event.preventDefault();
              betting.takeBack(patch.bet);
            }}
            onPointerEnter={() => betting.aim(patch.bet)}
            onPointerLeave={() => betting.aim(null)}
            onFocus={({ currentTarget }) => {
              setCurrent(index);
              if (currentTarget.matches(':focus-visible')) betting.aim(patch.bet);
            }}
            onBlur={() => betting.aim(null)}
          >
            <polygon points={patch.outline.join(' ')} />
            <PatchLabel patch={patch} />
          </g>
        ))}
      </svg>
      {patches.map(({ bet, pocket, centre: [x, y] }) => {
        const top = (y + (pocket ? 0 : 28)) / height;
        return (
          betting.own.has(bet.target) && (
            <Wagered key={bet.target} bet={bet} betting={betting} left={x / width} top={top} />
          )
        );
      })}
    </div>
  );
}

function PatchLabel({ patch: { bet, pocket, centre } }: { patch: Patch }): ReactNode {
  const [x, y] = centre;
  return (
    <text x={x} y={y}>
      {pocket ?? BET_NAMES[bet.kind]}
    </text>
  );
}
