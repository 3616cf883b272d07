import { CardroomError } from '@cardroom/client';
import type { ReactNode } from 'react';
import { refresh } from '../state/queries.js';
import { Store, useStore } from '../state/store.js';
import { wordsOf } from './faults.js';
import { Notice, type Tone } from './notice.js';
import './toasts.css';

const SHOWN_MS = 5000;
const SHOWN_MAX = 3;

const toasts = new Store<readonly { id: number; text: string; tone: Tone }[]>([]);
let lastId = 0;

export function toast(text: string, tone: Tone = 'plain'): void {
  const id = ++lastId;
  toasts.set([...toasts.get().filter((other) => other.text !== text), { id, text, tone }].slice(-SHOWN_MAX));
  setTimeout(() => toasts.set(toasts.get().filter((other) => other.id !== id)), SHOWN_MS);
}

/** For a request that has no form of its own to show a refusal in. */
export function toastFailure(request: Promise<unknown>): void {
  request.catch((error: unknown) => {
    // The page that follows the end of a session says why it ended.
    if (error instanceof CardroomError && error.code === 'SIGNED_OUT') return;
    toast(error instanceof Error ? wordsOf(error) : 'Something went wrong.', 'loss');
  });
}

/** Toasts a change's success. The page's data is refetched even after a failure, which may have changed something too. */
export async function change(request: Promise<unknown>, done: string): Promise<void> {
  await request.finally(refresh);
  toast(done, 'gain');
}

export function Toasts(): ReactNode {
  const shown = useStore(toasts);
  // A popover is drawn over an open dialog; a new key raises it again.
  return (
    <div aria-live="polite">
      {shown.length > 0 && (
        <div key={shown.at(-1)?.id} className="toasts" popover="manual" ref={raise}>
          {shown.map(({ id, text, tone }) => (
            <Notice key={id} tone={tone}>
              {text}
            </Notice>
          ))}
        </div>
      )}
    </div>
  );
}

function raise(element: HTMLElement | null): void {
  if (element && 'showPopover' in element) element.showPopover();
}
