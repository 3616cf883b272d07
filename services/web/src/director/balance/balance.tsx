import type { BalanceStatus, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { counted } from '../../chips/amounts.js';
import { Button, SendButton } from '../../design/button.js';
import { toast } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { Callout } from '../../tournaments/callout.js';
import { Suggestions } from './suggestions.js';

interface Props {
  view: TournamentView;
  balance: BalanceStatus;
  onBreak: (tableId: string) => void;
}

/** What the floor needs next: moves to balance it, or a table to break. Nothing here happens unasked. */
export function Balance({ view, balance, onBreak }: Props): ReactNode {
  const { id, autoBalance, breakableTableId, unseatedPlayers, playersLeft } = view;
  const { suggestions, tables, stalledTables, isBalanced, needsMoves } = balance;
  const isStalled = stalledTables.length > 0;
  if (autoBalance && !isStalled) return null;
  const breakable = tables.find(({ tableId }) => tableId === breakableTableId);
  // Before play, tables stand ready for those still to come.
  const isUnderWay = view.status === 'running' || playersLeft < view.players;
  const suggestButton = suggestions.length === 0 && (
    <SendButton tone="primary" send={() => suggest(id)}>
      Suggest {needsMoves === 1 ? 'a move' : 'moves'}
    </SendButton>
  );
  return (
    <>
      {isStalled && (
        <Callout
          tone={isBalanced ? 'info' : 'loss'}
          title={`${stalledNames(balance)} cannot deal`}
          detail={stallWords(view, balance)}
        >
          {!autoBalance && !isBalanced && (
            <>
              {suggestButton}
              <SendButton send={() => client.api.changeTournament({ id, autoBalance: true })}>
                Balance by itself
              </SendButton>
            </>
          )}
        </Callout>
      )}
      {!isStalled && !isBalanced && suggestButton && (
        <Callout
          tone="loss"
          title="Tables are unbalanced"
          detail={`${spreadWords(balance)} It takes ${counted(needsMoves, 'move')}.`}
        >
          {suggestButton}
        </Callout>
      )}
      <Suggestions id={id} suggestions={suggestions} />
      {breakable && !autoBalance && isUnderWay && unseatedPlayers === 0 && (
        <Callout
          tone="info"
          title={
            tables.length === 2 ? 'Everyone fits at a final table' : `${breakable.tableName} can be broken`
          }
          detail={`The other seats can take ${counted(breakable.playerCount, 'player')} from ${breakable.tableName}.`}
        >
          <Button onClick={() => onBreak(breakable.tableId)}>Break the table</Button>
        </Callout>
      )}
    </>
  );
}

async function suggest(id: string): Promise<void> {
  const { suggestions } = await client.api.suggestMoves({ id });
  if (suggestions.length === 0)
    toast('Nobody can be moved now. Are the players locked to their seats?', 'info');
}

function stalledNames({ stalledTables }: BalanceStatus): string {
  const names = stalledTables.map(({ tableName }) => tableName);
  return names.length > 2 ? counted(names.length, 'table') : names.join(' and ');
}

function stallWords({ autoBalance, clock }: TournamentView, balance: BalanceStatus): string {
  if (balance.isBalanced) return 'Every other table is full, so play there goes on when a seat comes free.';
  const state =
    clock.haltedBy === 'tables_too_short'
      ? 'No table has two players, so the clock has stopped.'
      : spreadWords(balance);
  return `${state} ${autoBalance ? 'Players are moved after the hand, unless they are locked.' : 'Nobody is moved until you say so.'}`;
}

function spreadWords({ tables }: BalanceStatus): string {
  const byCount = tables.toSorted((a, b) => b.playerCount - a.playerCount);
  const [fullest, emptiest] = [byCount[0], byCount.at(-1)];
  if (!fullest || !emptiest) return '';
  return `${fullest.tableName} has ${fullest.playerCount} and ${emptiest.tableName} has ${emptiest.playerCount}.`;
}
