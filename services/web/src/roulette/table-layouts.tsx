import type { RouletteView } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../design/button.js';
import type { Betting } from './betting.js';
import { Board } from './board.js';
import type { Orientation } from './board-geometry.js';
import { Call } from './call.js';
import { Racetrack } from './racetrack.js';
import { Neighbours, Pockets } from './tracker.js';
import { Wheel } from './wheel.js';
import './table-layouts.css';
import './phone-table.css';

interface Props {
  view: RouletteView;
  betting: Betting;
  children: ReactNode;
}

function TableWheel({ view: { settings, phase, history } }: { view: RouletteView }): ReactNode {
  return <Wheel wheel={settings.wheel} pocket={history[0] ?? null} isSpinning={phase === 'spinning'} />;
}

function Landed({ view: { settings, phase, history } }: { view: RouletteView }): ReactNode {
  const pocket = phase === 'spinning' ? undefined : history[0];
  return (
    <div className="landing-place" data-fresh={phase === 'result'}>
      {pocket && (
        <div className="landed">
          <Neighbours wheel={settings.wheel} pocket={pocket} />
        </div>
      )}
    </div>
  );
}

/** The wheel and the racetrack above the board, and the controls under it. */
export function FullTable({ view, betting, offer, children }: Props & { offer: string | null }): ReactNode {
  const { wheel, racetrack } = view.settings;
  return (
    <>
      <div className="game-felt roulette-wide" data-racetrack={racetrack}>
        <div className="roulette-head">
          <TableWheel view={view} />
          <Call view={view} />
          <Landed view={view} />
          {racetrack && <Racetrack orientation="wide" betting={betting} />}
        </div>
        <Board wheel={wheel} orientation="wide" betting={betting} />
        <p className="roulette-offer">{offer}</p>
      </div>
      <div className="game-dock cluster">{children}</div>
    </>
  );
}

type PhoneProps = Props & {
  orientation: Orientation;
  history: readonly string[];
  dock: ReactNode;
  result: ReactNode;
};

/** The board fills a phone, with the controls under the thumb. The wheel comes over it for the spin. */
export function PhoneTable(props: PhoneProps): ReactNode {
  const { view, orientation, betting, history, dock, result, children } = props;
  const { settings, phase } = view;
  const [wantsTrack, setWantsTrack] = useState(false);
  const showsTrack = wantsTrack && settings.racetrack;
  return (
    <>
      <div className="roulette-strip">
        <Call view={view} />
        <Pockets label="Latest numbers" pockets={history.slice(0, 4)} />
      </div>
      <div className="roulette-phone" data-orientation={orientation}>
        <div className="game-felt">
          {showsTrack ? (
            <Racetrack orientation={orientation} betting={betting} />
          ) : (
            <Board wheel={settings.wheel} orientation={orientation} betting={betting} />
          )}
          {(phase === 'spinning' || phase === 'result') && (
            <div className="roulette-over">
              <TableWheel view={view} />
              <Landed view={view} />
              {result && <div className="landed">{result}</div>}
            </div>
          )}
        </div>
        <div className="roulette-rail">
          {dock}
          {settings.racetrack && (
            <Button
              aria-label="Racetrack"
              aria-pressed={showsTrack}
              onClick={() => setWantsTrack(!showsTrack)}
            >
              Track
            </Button>
          )}
        </div>
      </div>
      <div className="roulette-foot">{children}</div>
    </>
  );
}
