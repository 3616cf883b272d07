import type { Level, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips, counted, shortChips } from '../chips/amounts.js';
import { type Column, DataTable, figureColumn, mainColumn } from '../design/data-table.js';
import { Facts } from '../design/facts.js';
import { Badge } from '../design/notice.js';
import { mixFacts } from '../games/mixes.js';
import { bountyWords, purchaseWords, rebuyWords } from './club-words.js';
import { blindsName, blindsWords, clockWords, costWords } from './tournament-words.js';
import '../table/panel/about.css';

export function Structure({ view }: { view: TournamentView }): ReactNode {
  const { levels, clock, status, gameType, reEntries, rebuy, addOn, bounty, guarantee } = view;
  const columns: Column<Level & { index: number }>[] = [
    mainColumn('Level', ({ number, index }) => (
      <>
        {number ?? 'Break'}{' '}
        {status === 'running' && index === clock.levelIndex && <Badge tone="brass">Now</Badge>}{' '}
        {rebuy && number === rebuy.throughLevel && <Badge>Last rebuys</Badge>}
        {index === view.addOnLevelIndex && <Badge>Add-on</Badge>}
      </>
    )),
    figureColumn(blindsName(gameType), (level) => !level.isBreak && blindsWords(view, level)),
    figureColumn('Ante', ({ ante }) => ante !== null && ante > 0 && shortChips(ante, 100_000)),
    figureColumn('Lasts', ({ seconds }) => clockWords(seconds * 1000)),
  ];
  const facts = {
    'Buy-in': costWords(view),
    ...(bounty && { Bounty: bountyWords(bounty) }),
    ...(rebuy && { Rebuys: rebuyWords(rebuy) }),
    ...(addOn && { 'Add-on': `${purchaseWords(addOn)}, in the break after the rebuys` }),
    ...(guarantee > 0 && { Guarantee: chips(guarantee) }),
    'Starting stack': chips(view.startingStack),
    ...(view.mode === 'online' && {
      'Seats at a table': view.seatCount,
      Field: `${chips(view.minPlayers)} to ${chips(view.maxPlayers)} players`,
    }),
    'Late registration': lateWords(view.lateRegistrationLevels),
    'Re-entry': ['None', 'Once'][reEntries] ?? `Up to ${counted(reEntries, 'time')}`,
    ...(levels.some((level) => level.bigBlindAnte) && { Ante: 'Paid by the big blind' }),
    ...(gameType === 'MIXED_GAME' && mixFacts(view)),
  };
  return (
    <div className="structure">
      <DataTable
        label="Levels"
        columns={columns.filter(({ heading }) => heading !== 'Ante' || levels.some(({ ante }) => ante))}
        rows={levels.map((level, index) => ({ ...level, index }))}
      />
      <Facts className="facts" facts={facts} />
    </div>
  );
}

function lateWords(levels: number | null): string {
  if (levels === null) return 'No limit';
  return levels === 0 ? 'None' : `Through level ${levels}`;
}
