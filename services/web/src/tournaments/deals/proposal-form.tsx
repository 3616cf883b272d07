import type { Deal, DealTalks } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { chips, counted, parseChips } from '../../chips/amounts.js';
import { DataTable, figureColumn } from '../../design/data-table.js';
import { ChipsField } from '../../design/field.js';
import { Form } from '../../design/form.js';
import { Failure, Notice } from '../../design/notice.js';
import { Segments } from '../../design/segments.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { DEAL_METHODS } from '../club-words.js';
import { ofTournament } from '../tournament-queries.js';
import { CHIPS_COLUMN, PLAYER_COLUMN } from './columns.js';

type Stack = DealTalks['stacks'][number];

const METHOD_WORDS: Record<Deal['method'], string> = {
  icm: 'Each gets what their stack would win on average.',
  chips: 'Each gets the least prize left, and the rest goes by chips.',
  custom: 'Type shares that add up to the prizes left.',
};

interface Props {
  id: string;
  talks: DealTalks;
  onProposed: () => void;
}

export function ProposalForm({ id, talks: { stacks, prizesLeft }, onProposed }: Props): ReactNode {
  const [method, setMethod] = useState<Deal['method']>('icm');
  const [forWinnerText, setForWinnerText] = useState('');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const isTyped = method === 'custom';
  const forWinner = parseChips(forWinnerText) ?? 0;
  const preview = useQuery({
    ...routeQuery('previewDeal', { id, method: isTyped ? 'icm' : method, forWinner }, ofTournament(id)),
    enabled: !isTyped,
  });
  const previewed = (playerId: string): number | undefined =>
    preview.data?.shares.find((share) => share.playerId === playerId)?.amount;
  const shares = stacks.map(({ playerId }) => ({ playerId, amount: parseChips(typed[playerId] ?? '') ?? 0 }));
  const left = prizesLeft - forWinner - shares.reduce((sum, { amount }) => sum + amount, 0);

  const choose = (chosen: Deal['method']): void => {
    // Typing starts from the shares that were on show.
    if (chosen === 'custom' && !isTyped)
      setTyped(
        Object.fromEntries(stacks.map(({ playerId }) => [playerId, String(previewed(playerId) ?? '')])),
      );
    setMethod(chosen);
  };
  const shareCell = ({ playerId, playerName }: Stack): ReactNode => {
    const amount = previewed(playerId);
    if (!isTyped) return amount !== undefined && chips(amount);
    return (
      <input
        className="input share-input"
        type="number"
        inputMode="numeric"
        min={0}
        required
        aria-label={`Share of ${playerName}`}
        value={typed[playerId] ?? ''}
        onChange={({ target }) => setTyped({ ...typed, [playerId]: target.value })}
      />
    );
  };
  const propose = (): Promise<void> =>
    client.api.proposeDeal({ id, forWinner, ...(isTyped ? { shares } : { method }) }).then(onProposed);

  return (
    <Form action="Propose this deal" onSubmit={propose}>
      <Segments label="How to share" options={DEAL_METHODS} value={method} onChange={choose} />
      <p className="soft">{METHOD_WORDS[method]}</p>
      <DataTable<Stack>
        dense
        label="Shares to propose"
        rows={stacks}
        keyOf={({ playerId }) => playerId}
        columns={[PLAYER_COLUMN, CHIPS_COLUMN, figureColumn('Share', shareCell)]}
      />
      <ChipsField
        label="Left for the winner"
        name="forWinner"
        hint="You play on for this. With none, the deal ends the tournament."
        placeholder="None"
        max={prizesLeft}
        value={forWinnerText}
        onChange={setForWinnerText}
      />
      {isTyped ? (
        <Notice tone={left === 0 ? 'gain' : 'info'}>{balanceWords(left)}</Notice>
      ) : (
        <Failure error={preview.error} />
      )}
    </Form>
  );
}

function balanceWords(left: number): string {
  if (left === 0) return 'The shares add up.';
  return left > 0 ? `${counted(left, 'chip')} left to share.` : `${counted(-left, 'chip')} too many.`;
}
