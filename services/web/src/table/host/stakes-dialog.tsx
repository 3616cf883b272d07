import type { TableChange, TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Confirm } from '../../design/confirm.js';
import { ChipsField, FieldRow } from '../../design/field.js';
import { numberOf } from '../../design/form.js';
import { bigBlindName } from '../../games/game-words.js';
import { client } from '../../state/client.js';

const LABELS = {
  smallBlind: 'Small blind',
  bigBlind: 'Big blind',
  minBuyIn: 'Least buy-in',
  maxBuyIn: 'Most buy-in',
  ante: 'Ante',
  actionSeconds: 'Seconds to act',
  rejoinSeconds: 'Rejoin rule, seconds',
} satisfies Partial<Record<keyof TableChange, string>>;

const NAMES = Object.keys(LABELS) as (keyof typeof LABELS)[];

export function StakesDialog({ view, onClose }: { view: TableView; onClose: () => void }): ReactNode {
  const now = { ...(view.nextSettings ?? view.settings), ante: view.stakes.ante };
  // Only what was altered is sent, so that whatever follows from the blinds goes on following them.
  const change = (data: FormData): Promise<unknown> => {
    const altered = NAMES.filter((name) => numberOf(data, name) !== (now[name] ?? undefined));
    const changes = Object.fromEntries(altered.map((name) => [name, numberOf(data, name)]));
    return altered.length > 0 ? client.api.changeTable({ id: view.tableId, ...changes }) : Promise.resolve();
  };
  return (
    <Confirm title="Change stakes" action="Apply from the next hand" onSubmit={change} onClose={onClose}>
      <FieldRow>
        {NAMES.map((name) => (
          <ChipsField
            key={name}
            name={name}
            label={name === 'bigBlind' ? bigBlindName(view.settings.gameType) : LABELS[name]}
            defaultValue={now[name] ?? ''}
            required={now[name] !== null}
            step={name === 'actionSeconds' ? 'any' : 1}
          />
        ))}
      </FieldRow>
    </Confirm>
  );
}
