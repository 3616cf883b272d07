import { useIsMutating } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import './tap-shield.css';

const DOUBLE_TAP_MS = 550;
/** Not text fields, where a double tap selects a word. */
const TAPPABLE = 'button, a, summary, .check';

/**
 * Makes a double tap act once. Disabling the button is not enough, since the first tap's answer may put another
 * button, or a dialog's backdrop, under the finger. So the spot that was tapped is covered until a moment after
 * the answer. The rest of the page takes taps meanwhile. A button that was pressed by keyboard is dead for as long.
 */
export function useTapShield(): void {
  const [lastClick, setLastClick] = useState<MouseEvent | null>(null);
  const pressed = useRef<EventTarget>(null);
  const isSending = useIsMutating() > 0;

  useEffect(() => {
    const { dataset, style } = document.documentElement;
    const cover = (click: MouseEvent): void => {
      const { target, clientX: x, clientY: y } = click;
      if (isByKeyboard(click) || !(target instanceof Element) || !target.closest(TAPPABLE)) return;
      // The second tap may come before the next render, so the cover does not wait for one.
      style.setProperty('--tap-x', `${x}px`);
      style.setProperty('--tap-y', `${y}px`);
      dataset.tapped = 'true';
      setLastClick(click);
    };
    const dropSecondPress = (click: MouseEvent): void => {
      const { target } = click;
      // Enter in a field also clicks its form's button, but the next entry may follow at once.
      if (!isByKeyboard(click) || !(target instanceof Element) || !target.matches('button:focus')) return;
      if (target === pressed.current) {
        click.preventDefault();
        click.stopPropagation();
      } else {
        pressed.current = target;
        setLastClick(click);
      }
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('click', cover, { signal });
    addEventListener('click', dropSecondPress, { signal, capture: true });
    addEventListener('keydown', dropHeldEnter, { signal });
    return () => {
      listening.abort();
      uncover();
    };
  }, []);

  useEffect(() => {
    if (!lastClick || isSending) return undefined;
    const timer = setTimeout(() => {
      pressed.current = null;
      uncover();
    }, DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [lastClick, isSending]);
}

function isByKeyboard({ detail }: MouseEvent): boolean {
  return detail === 0;
}

/** A held Enter key would press a button again and again, or send the form of the dialog that it has opened. */
function dropHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
}

function uncover(): void {
  delete document.documentElement.dataset.tapped;
}
