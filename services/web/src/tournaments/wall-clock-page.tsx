import { CardroomError, type ClockFace } from '@cardroom/client';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Empty, Loading, Page } from '../design/page.js';
import { client } from '../state/client.js';
import { RoomClock } from './room-clock.js';

const ASK_EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 5000;

interface Shown {
  face?: ClockFace;
  state: 'synced' | 'away' | 'refused';
}

/** A screen's own clock may be far out, so the level's end is moved into the time that the page keeps. */
async function faceOf(code: string): Promise<ClockFace> {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const { tournament, serverTime } = await client.api.wallClock({ code }, { signal });
  const { endsAt } = tournament.clock;
  const clock = { ...tournament.clock, endsAt: endsAt && endsAt - serverTime + client.clock.now() };
  return { ...tournament, clock };
}

/** A countdown would stutter if each answer's time on the network moved it. */
function steadied(face: ClockFace, before: ClockFace | undefined): ClockFace {
  const [now, was] = [face.clock.endsAt, before?.clock.endsAt];
  return now && was && Math.abs(now - was) < 500 ? { ...face, clock: { ...face.clock, endsAt: was } } : face;
}

/** One tournament's clock, by its link. Nobody is there to reload it, so it keeps asking whatever the answer. */
export default function WallClockPage(): ReactNode {
  const code = useLocationProperty(() => location.hash.slice(1));
  const [{ face, state }, setShown] = useState<Shown>({ state: 'away' });
  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      const next = await faceOf(code).then(
        (latest) =>
          (shown: Shown): Shown => ({ face: steadied(latest, shown.face), state: 'synced' }),
        (error: unknown) =>
          (shown: Shown): Shown =>
            error instanceof CardroomError && error.status === 400
              ? { state: 'refused' }
              : { ...shown, state: 'away' },
      );
      if (!isWanted) return;
      setShown(next);
      timer = setTimeout(() => void ask(), ASK_EVERY_MS);
    };
    void ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code]);

  if (face) return <RoomClock view={face} synced={state === 'synced'} />;
  if (state === 'away') return <Loading />;
  return (
    <Page title="Clock">
      <Empty title="This link shows no clock">
        <p>It is wrong or has been withdrawn. Ask the tournament’s director for a new one.</p>
      </Empty>
    </Page>
  );
}
