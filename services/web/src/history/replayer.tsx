import type { Player } from '@cardroom/client';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { IconButton } from '../design/button.js';
import { Felt } from '../felt/felt.js';
import { GAME_NAMES, stakesWords } from '../games/game-words.js';
import { Commentary, Log } from '../play/log.js';
import type { Scene } from '../play/scene.js';
import { useTitle } from '../state/title.js';
import { useKeys } from '../state/use-keys.js';
import './replay-page.css';

const STEP_MS = 1100;

interface Props {
  scenes: readonly Scene[];
  /** Whose seat is at the bottom. */
  viewerId: string | undefined;
  /** That player's name, where the reader is someone else. */
  seenBy?: string;
  tableHref?: string;
  /** The buttons beside the heading. */
  actions?: ReactNode;
  overPlate?: (player: Player) => ReactNode;
}

/** Steps through a finished hand. */
export function Replayer({ scenes, viewerId, seenBy, tableHref, actions, overPlate }: Props): ReactNode {
  const [{ step, wantsPlay }, setPlace] = useState({ step: 0, wantsPlay: false });
  const last = scenes.length - 1;
  const isPlaying = wantsPlay && step < last;
  const go = (to: number): void => setPlace({ step: Math.min(last, Math.max(0, to)), wantsPlay: false });
  const toggle = (): void => setPlace({ step: step === last ? 0 : step, wantsPlay: !isPlaying });
  useTitle('Replay');
  useKeys({ ArrowLeft: () => go(step - 1), ArrowRight: () => go(step + 1), p: toggle });
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => setPlace({ step: step + 1, wantsPlay: true }), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  const scene = scenes[step];
  if (!scene) return null;
  const { handNumber, settings, gameType, stakes } = scene.view;
  const tableName = <bdi>{settings.name}</bdi>;
  return (
    <main className="replay">
      <div className="replay-head spread">
        <div className="clipped">
          <h1 className="clipped">
            Hand {handNumber} at {tableHref ? <Link href={tableHref}>{tableName}</Link> : tableName}
          </h1>
          <p className="soft">
            {settings.tournamentId && 'Tournament chips · '}
            {GAME_NAMES[gameType]} · {stakesWords(gameType, stakes)}
            {seenBy && (
              <>
                {' '}
                · as <bdi>{seenBy}</bdi> saw it
              </>
            )}
          </p>
        </div>
        {actions}
      </div>
      <Felt scene={scene} viewerId={viewerId} overPlate={overPlate} />
      <div className="replay-controls" role="group" aria-label="Replay">
        <IconButton icon="first" label="First step" onClick={() => go(0)} />
        <IconButton icon="back" label="Previous step" onClick={() => go(step - 1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          tone="primary"
          label={isPlaying ? 'Pause' : 'Play'}
          onClick={toggle}
        />
        <IconButton icon="forward" label="Next step" onClick={() => go(step + 1)} />
        <IconButton icon="last" label="Last step" onClick={() => go(last)} />
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${step + 1} of ${scenes.length}`}
          max={last}
          value={step}
          onChange={({ target }) => go(target.valueAsNumber)}
        />
      </div>
      <div className="replay-log">
        <Log lines={scene.lines} />
      </div>
      <Commentary lines={scene.lines} />
    </main>
  );
}
