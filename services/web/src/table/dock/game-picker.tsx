import type { MixedGame, Table, TableView } from '@cardroom/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { toastFailure } from '../../design/toasts.js';
import { TurnClock } from '../../felt/turn-clock.js';
import { GAME_NAMES, GAME_RULES, LIMIT_NAMES } from '../../games/game-words.js';
import { entriesOf } from '../../games/mixes.js';
import { type Chooser, gameWordsAt } from '../../play/game-choice.js';
import { seatAt } from '../../play/table-facts.js';
import { useNow } from '../../state/use-now.js';
import './game-picker.css';

/** The view does not say when the choice was offered, so the bar starts full when it is first seen. */
function ChoiceClock({ deadline }: Pick<Chooser, 'deadline'>): ReactNode {
  const [fullMs] = useState(Math.max(1, deadline - useNow()));
  return <TurnClock className="choice-clock" verb="choose" deadline={deadline} fullMs={fullMs} />;
}

interface Props {
  table: Table;
  mix: MixedGame;
  chooser: Chooser;
}

export function GamePicker({ table, mix, chooser }: Props): ReactNode {
  const { isPending, mutateAsync } = useMutation({ mutationFn: (index: number) => table.chooseGame(index) });
  return (
    <div className="game-picker" role="group" aria-label="Choose the next game">
      <div className="spread">
        <b>
          {mix.handsPerVariant > 1 ? `Choose the next ${mix.handsPerVariant} hands` : 'Choose the next game'}
        </b>
        <ChoiceClock key={chooser.deadline} deadline={chooser.deadline} />
      </div>
      <div className="game-choices">
        {entriesOf(mix).map(({ variant, limit }, index) => (
          <Button
            key={index}
            title={GAME_RULES[variant]}
            aria-disabled={isPending || undefined}
            // The second half of a double click on the hand's last action could land here.
            onClick={({ detail }) => {
              if (detail < 2 && !isPending) toastFailure(mutateAsync(index));
            }}
          >
            <small>{LIMIT_NAMES[limit]}</small> {GAME_NAMES[variant]}
          </Button>
        ))}
      </div>
      <p className="soft">
        {isPending ? 'Sending your choice…' : `If time runs out: ${gameWordsAt(mix, mix.nextIndex)}`}
      </p>
    </div>
  );
}

/** What everyone else sees meanwhile. */
export function Choosing({ view, chooser }: { view: TableView; chooser: Chooser }): ReactNode {
  return (
    <div className="choosing">
      <p className="soft">
        <bdi className="clipped">{seatAt(view, chooser.seat)?.player.name}</bdi> is choosing the next game
      </p>
      <ChoiceClock key={chooser.deadline} deadline={chooser.deadline} />
    </div>
  );
}
