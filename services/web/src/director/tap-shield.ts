import { useIsMutating } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import './tap-shield.css';

const DOUBLE_TAP_MS = 550;
/** Not text fields, where a double tap selects a word. */
const TAPPABLE = 'button, a, summary, .check';

/**
 * Makes a double tap act once. Disabling the button is not enough, since the first tap's answer may put another
 * button, or a dialog's backdrop, under the finger. So the spot that was tapped is covered until a moment after
 * the answer. The rest of the page takes taps meanwhile.
 */
export function useTapShield(): void {
  const [spot, setSpot] = useState<{ x: number; y: number } | null>(null);
  const isSending = useIsMutating() > 0;

  useEffect(() => {
    const { dataset, style } = document.documentElement;
    const cover = ({ target, detail, clientX: x, clientY: y }: MouseEvent): void => {
      const isByKeyboard = detail === 0;
      if (isByKeyboard || !(target instanceof Element) || !target.closest(TAPPABLE)) return;
      // The second tap may come before the next render, so the cover does not wait for one.
      style.setProperty('--tap-x', `${x}px`);
      style.setProperty('--tap-y', `${y}px`);
      dataset.tapped = 'true';
      setSpot({ x, y });
    };
    addEventListener('click', cover);
    return () => {
      removeEventListener('click', cover);
      uncover();
    };
  }, []);

  useEffect(() => {
    if (!spot || isSending) return undefined;
    const timer = setTimeout(uncover, DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [spot, isSending]);
}

function uncover(): void {
  delete document.documentElement.dataset.tapped;
}
