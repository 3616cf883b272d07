import {
  readTarget,
  type RouletteBet,
  type RoulettePosition,
  type RouletteTable,
  type Layout,
} from '@cardroom/client';
import { type ReactNode, useRef, useState } from 'react';
import { Button, SendButton } from '../design/button.js';
import { toast, toastFailure } from '../design/toasts.js';
import { useKeys } from '../state/use-keys.js';

interface Props {
  table: RouletteTable;
  own: RoulettePosition;
}

export function SeatButtons({
  table,
  own: { seat, wagers },
  maySit,
}: Props & { maySit: boolean }): ReactNode {
  const [words, change] = {
    watching: ['Take a seat', () => table.join()] as const,
    playing: ['Sit out', () => table.sitOut()] as const,
    sitting_out: ['Sit in', () => table.join()] as const,
    leaving: ['Stay', () => table.join()] as const,
  }[seat ?? 'watching'];
  return (
    <>
      {(maySit || seat === 'playing') && (
        <SendButton size="small" tone={seat === 'playing' ? 'plain' : 'primary'} send={change}>
          {words}
        </SendButton>
      )}
      {seat && seat !== 'leaving' && (
        <SendButton size="small" send={() => table.leave({ afterSpin: true })}>
          {wagers.length > 0 ? 'Leave after spin' : 'Leave'}
        </SendButton>
      )}
    </>
  );
}

/** They keep the focus when there is nothing for them to do, so they are not `disabled`. */
export function WagerButtons({
  table,
  own,
  isOpen,
  mayTakeBack,
}: Props & { isOpen: boolean; mayTakeBack: boolean }): ReactNode {
  const hasWagers = mayTakeBack && own.wagers.length > 0;
  const actions = [
    { name: 'Undo', isReady: hasWagers, send: () => table.undo() },
    { name: 'Clear', isReady: hasWagers, send: () => table.clear() },
    { name: 'Rebet', isReady: isOpen && own.result !== null, send: () => table.rebet() },
  ].map(({ name, isReady, send }) => ({
    name,
    key: name.charAt(0).toLowerCase(),
    isReady,
    press: () => {
      if (isReady) toastFailure(send());
    },
  }));
  useKeys(Object.fromEntries(actions.map(({ key, press }) => [key, press])));
  return (
    <div className="wager-buttons">
      {actions.map(({ name, key, isReady, press }) => (
        <Button key={key} aria-keyshortcuts={key} aria-disabled={!isReady} onClick={press}>
          {name}
        </Button>
      ))}
    </div>
  );
}

interface TypedProps {
  layout: Layout;
  aim: (bet: RouletteBet | null) => void;
  place: (bet: RouletteBet) => void;
}

/** The quickest way to a spot by keyboard. What is typed is lit on the board before it is bet. */
export function TypedBet({ layout, aim, place }: TypedProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  useKeys({ b: () => field.current?.focus() });
  const type = (typed: string): void => {
    const read = readTarget(layout, typed);
    setText(typed);
    aim(read.ok ? read.value : null);
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const read = readTarget(layout, text);
        if (read.ok) {
          place(read.value);
          type('');
        } else toast(read.refusal.message, 'loss');
      }}
    >
      <input
        ref={field}
        className="input"
        aria-label="Type a bet"
        placeholder="Type a bet: split 17 20"
        autoComplete="off"
        autoCapitalize="none"
        maxLength={80}
        value={text}
        onChange={(event) => type(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Escape') event.currentTarget.blur();
        }}
      />
    </form>
  );
}
