import type { ReactNode } from 'react';
import { Dialog } from '../design/dialog.js';

const KEYS = {
  'On your turn': {
    F: 'Fold',
    C: 'Check or call',
    R: 'Bet or raise the amount shown',
    '1–5': 'Choose a bet size',
    'Up, Down': 'One big blind more or less',
    B: 'Type an amount; Enter bets it',
    T: 'Use the time bank',
  },
  'In a draw': {
    '1–5': 'Pick a card to discard, or put it back',
    U: 'Keep all',
    D: 'Draw, on your turn',
    P: 'Stand pat, on your turn',
  },
  'At any time': {
    Q: 'Check/fold in advance',
    W: 'Check or call in advance',
    S: 'Show your cards after the hand',
    M: 'Chat; Escape leaves it',
    L: 'Hand log',
    N: 'Next table, first one that waits for you',
    '?': 'This sheet',
  },
  'In the replayer': { 'Left, Right': 'One step back or on', P: 'Play or pause' },
  'In the casino': {
    '+, -': 'A larger or smaller chip',
    'B, U, C, R': 'Roulette: type a bet, undo, clear, rebet',
    'D, A, 1–4': 'HedgeEm: deal, advance, back a hand',
  },
};

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      {Object.entries(KEYS).map(([heading, keys]) => (
        <div key={heading} className="stack tight">
          <h3>{heading}</h3>
          <dl>
            {Object.entries(keys).map(([key, meaning]) => (
              <div key={key} className="spread">
                <dt>{meaning}</dt>
                <dd>
                  <kbd>{key}</kbd>
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </Dialog>
  );
}
