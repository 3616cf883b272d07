import type { DealMethod, DealTalks, TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { chips } from '../../chips/amounts.js';
import { SendButton } from '../../design/button.js';
import { ConfirmButton } from '../../design/confirm.js';
import { type Column, DataTable, figureColumn } from '../../design/data-table.js';
import { ChipsField, FieldRow } from '../../design/field.js';
import { numberOf } from '../../design/form.js';
import { Failure, Notice } from '../../design/notice.js';
import { Segments } from '../../design/segments.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { CHIPS_COLUMN, PLAYER_COLUMN } from '../../tournaments/deals/columns.js';
import { ofTournament } from '../../tournaments/tournament-queries.js';

const METHODS = { icm: 'ICM', chips: 'By chips', custom: 'Type the shares' };

type Stack = DealTalks['stacks'][number];

interface Props {
  view: TournamentView;
  talks: DealTalks;
}

/** The director counts the chips, shows the table each way to share the prizes, and records the one that all agree to. */
export function LiveTalks({ view, talks }: Props): ReactNode {
  const { id, totalChips } = view;
  const { stacks, prizesLeft } = talks;
  const [method, setMethod] = useState<DealMethod>('icm');
  /** The shares that the director has typed, by player. null while the room's computed shares are shown. */
  const [typed, setTyped] = useState<Partial<Record<string, string>> | null>(null);
  const [forWinnerText, setForWinnerText] = useState('');
  const forWinner = Number(forWinnerText);
  const preview = useQuery(routeQuery('previewDeal', { id, method, forWinner }, ofTournament(id)));
  const shareOf = ({ playerId }: Stack): number =>
    typed
      ? Number(typed[playerId] ?? '')
      : (preview.data?.shares.find((share) => share.playerId === playerId)?.amount ?? 0);
  const choose = (choice: keyof typeof METHODS): void => {
    if (choice !== 'custom') setMethod(choice);
    const shares = stacks.map((stack) => [stack.playerId, String(shareOf(stack))] as const);
    setTyped(choice === 'custom' ? Object.fromEntries(shares) : null);
  };
  const unshared = prizesLeft - forWinner - stacks.reduce((sum, stack) => sum + shareOf(stack), 0);
  const countedChips = stacks.reduce((sum, { chipCount }) => sum + chipCount, 0);
  const isReady = unshared === 0 && (typed !== null || (preview.isSuccess && !preview.isPlaceholderData));
  const record = (): Promise<unknown> => {
    const shares = stacks.map((stack) => ({ playerId: stack.playerId, amount: shareOf(stack) }));
    return client.api.proposeDeal({ id, forWinner, ...(typed ? { shares } : { method }) });
  };
  const shareField = ({ playerId, playerName }: Stack): ReactNode => (
    <input
      className="input deal-share"
      type="number"
      inputMode="numeric"
      min={0}
      aria-label={`${playerName}’s share`}
      value={typed?.[playerId] ?? ''}
      onChange={({ target }) => setTyped({ ...typed, [playerId]: target.value })}
    />
  );
  const shareColumn = figureColumn<Stack>('Share', (stack) => <strong>{chips(shareOf(stack))}</strong>);
  const columns: Column<Stack>[] = [
    PLAYER_COLUMN,
    CHIPS_COLUMN,
    typed ? figureColumn('Share', shareField) : shareColumn,
  ];

  return (
    <>
      {countedChips !== totalChips && (
        <Notice tone="brass">
          The counts add up to {chips(countedChips)}, but {chips(totalChips)} chips are in play.
        </Notice>
      )}
      <div className="filters">
        <CountButton id={id} stacks={stacks} />
        <Segments label="Share by" options={METHODS} value={typed ? 'custom' : method} onChange={choose} />
        <ChipsField
          label="Left for the winner"
          placeholder="Nothing"
          max={prizesLeft}
          value={forWinnerText}
          onChange={setForWinnerText}
        />
      </div>
      <DataTable dense label="Shares" columns={columns} rows={stacks} keyOf={({ playerId }) => playerId} />
      {!typed && <Failure error={preview.failureReason} />}
      {typed && unshared !== 0 && (
        <Notice tone="loss">
          {unshared > 0
            ? `${chips(unshared)} is not shared out yet.`
            : `The shares are ${chips(-unshared)} too many.`}
        </Notice>
      )}
      <div className="spread">
        <SendButton send={() => client.api.endDealTalks({ id })}>No deal: play on</SendButton>
        <ConfirmButton
          label="Record the deal"
          tone="primary"
          disabled={!isReady}
          title="Has everyone agreed?"
          action="Everyone has agreed"
          onSubmit={record}
        >
          <DataTable dense label="Agreed shares" columns={[PLAYER_COLUMN, shareColumn]} rows={stacks} />
          <p>
            {forWinner > 0
              ? `Play goes on for the ${chips(forWinner)} that is left for the winner.`
              : 'The tournament ends, and the players are placed by their chips.'}{' '}
            You can take the deal back.
          </p>
        </ConfirmButton>
      </div>
    </>
  );
}

function CountButton({ id, stacks }: { id: string; stacks: readonly Stack[] }): ReactNode {
  const save = async (data: FormData): Promise<void> => {
    for (const { playerId, chipCount: before } of stacks) {
      const chipCount = numberOf(data, playerId) ?? before;
      if (chipCount !== before) await client.api.changeEntrant({ id, playerId, chipCount });
    }
  };
  return (
    <ConfirmButton label="Count the chips" title="Count the chips" action="Save the counts" onSubmit={save}>
      <FieldRow>
        {stacks
          .toSorted((a, b) => a.playerName.localeCompare(b.playerName))
          .map(({ playerId, playerName, chipCount }) => (
            <ChipsField
              key={playerId}
              label={playerName}
              name={playerId}
              required
              min={1}
              defaultValue={chipCount}
            />
          ))}
      </FieldRow>
    </ConfirmButton>
  );
}
