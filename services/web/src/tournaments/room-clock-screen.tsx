import type { TournamentClock } from '@cardroom/client';
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { Button, SendButton } from '../design/button.js';
import { prefer, preferences } from '../state/preferences.js';
import { useStore } from '../state/store.js';
import { useNow } from '../state/use-now.js';
import { chime, isAudible } from '../table/chime.js';
import { chimeBetween } from './room-clock-chimes.js';

/** Plays a tune as the clock changes level, and draws the button that mutes it. */
export function Chimes({ clock }: { clock: TournamentClock }): ReactNode {
  const nowMs = useNow();
  const last = useRef({ clock, nowMs });
  useEffect(() => {
    const due = chimeBetween(last.current, { clock, nowMs });
    last.current = { clock, nowMs };
    if (due) chime(due);
  }, [clock, nowMs]);

  // A browser plays nothing until the page has been touched, so a screen that was only opened says that it is silent.
  const [{ sound }, isAllowed] = [useStore(preferences), useStore(isAudible)];
  const isOn = sound && isAllowed;
  return (
    <Button icon={isOn ? undefined : 'mute'} data-stays={!isOn} onClick={() => prefer({ sound: !isOn })}>
      {isOn ? 'Mute' : 'Turn the sound on'}
    </Button>
  );
}

function onFullScreenChange(notify: () => void): () => void {
  document.addEventListener('fullscreenchange', notify);
  return () => document.removeEventListener('fullscreenchange', notify);
}

export function FullScreenButton(): ReactNode {
  const isFull = useSyncExternalStore(onFullScreenChange, () => Boolean(document.fullscreenElement));
  // Full screen ends with the clock's page, since the next page has no button that ends it.
  useEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);
  if (!document.fullscreenEnabled) return null;
  return isFull ? (
    <SendButton send={() => document.exitFullscreen()}>Leave full screen</SendButton>
  ) : (
    <SendButton send={() => document.documentElement.requestFullscreen()}>Full screen</SendButton>
  );
}

/**
 * Browsers offer this only over https or on localhost, and take it back whenever the page is hidden.
 * Safari refuses it until the page is touched, so a click asks again.
 */
export function useScreenAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return undefined;
    let lock = Promise.resolve<WakeLockSentinel | null>(null);
    const hold = (): void => {
      lock = lock.then((held) =>
        document.hidden || held?.released === false
          ? held
          : navigator.wakeLock.request('screen').catch(() => null),
      );
    };
    hold();
    const events = ['visibilitychange', 'click'];
    for (const event of events) document.addEventListener(event, hold);
    return () => {
      for (const event of events) document.removeEventListener(event, hold);
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
