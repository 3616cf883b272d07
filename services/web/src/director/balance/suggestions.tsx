import type { BalanceSuggestion } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { counted } from '../../chips/amounts.js';
import { Button, SendButton } from '../../design/button.js';
import { client } from '../../state/client.js';
import { Callout } from '../../tournaments/callout.js';
import { OtherSeatsDialog } from './other-seats-dialog.js';
import { keyOf, replacedIn } from './replaced-moves.js';

const SHOWN_MAX = 3;

interface Props {
  id: string;
  suggestions: readonly BalanceSuggestion[];
}

/** The moves that wait for the director. One that has taken another's place must be read before it can be accepted. */
export function Suggestions({ id, suggestions }: Props): ReactNode {
  const [changing, setChanging] = useState<BalanceSuggestion | null>(null);
  const [answeredIds, setAnsweredIds] = useState<readonly string[]>([]);
  const [before, setBefore] = useState(suggestions);
  const [formers, setFormers] = useState<ReadonlyMap<string, BalanceSuggestion>>(new Map());
  const shown = suggestions.slice(0, SHOWN_MAX);
  if (suggestions !== before) {
    const unread = [...formers].filter(([key]) => shown.some((move) => keyOf(move) === key));
    setBefore(suggestions);
    setFormers(new Map([...unread, ...replacedIn(before.slice(0, SHOWN_MAX), shown, answeredIds)]));
  }

  const answer = async (suggestionId: string, request: Promise<unknown>): Promise<void> => {
    setAnsweredIds((ids) => [...ids.slice(-SHOWN_MAX), suggestionId]);
    await request.catch((error: unknown) => {
      setAnsweredIds((ids) => ids.filter((other) => other !== suggestionId));
      throw error;
    });
  };
  const card = (move: BalanceSuggestion): ReactNode => {
    const { id: suggestionId, playerName, fromTableName, toTableName, preview } = move;
    const former = formers.get(keyOf(move));
    const markRead = (): void => setFormers(new Map([...formers].filter(([key]) => key !== keyOf(move))));
    return (
      <section key={keyOf(move)} aria-label={`Suggestion for ${playerName}`}>
        {former ? (
          <Callout
            tone="loss"
            title={<>The suggestion has changed. Now move {moveWords(move)}</>}
            detail={<>It was to move {moveWords(former)}.</>}
          >
            <Button onClick={markRead}>I have read it</Button>
          </Callout>
        ) : (
          <Callout
            tone="brass"
            title={<>Move {moveWords(move)}</>}
            detail={`${fromTableName}: ${preview.fromBefore} → ${preview.fromAfter} players · ${toTableName}: ${preview.toBefore} → ${preview.toAfter} players`}
          >
            <SendButton
              tone="primary"
              send={() => answer(suggestionId, client.api.acceptSuggestion({ id, suggestionId }))}
            >
              Accept
            </SendButton>
            <Button onClick={() => setChanging(move)}>Other seats</Button>
            <SendButton send={() => answer(suggestionId, client.api.cancelSuggestion({ id, suggestionId }))}>
              Cancel
            </SendButton>
          </Callout>
        )}
      </section>
    );
  };

  return (
    <>
      {shown.map(card)}
      {suggestions.length > SHOWN_MAX && (
        <p className="soft">{counted(suggestions.length - SHOWN_MAX, 'more move')} after these.</p>
      )}
      {changing && (
        <OtherSeatsDialog
          id={id}
          suggestion={changing}
          onAccept={(seats) =>
            answer(changing.id, client.api.acceptSuggestion({ id, suggestionId: changing.id, ...seats }))
          }
          onClose={() => setChanging(null)}
        />
      )}
    </>
  );
}

function moveWords({
  playerName,
  fromTableName,
  fromSeat,
  toTableName,
  toSeat,
}: BalanceSuggestion): ReactNode {
  return (
    <>
      <bdi>{playerName}</bdi> from {fromTableName}, seat {fromSeat} to {toTableName}, seat {toSeat}
    </>
  );
}
