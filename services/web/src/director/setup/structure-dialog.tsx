import type { GameType, NewLevel, NewTournament, ProposedStructure, StructureWish } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { chips, shortChips } from '../../chips/amounts.js';
import { Button } from '../../design/button.js';
import { type Column, DataTable, figureColumn, mainColumn } from '../../design/data-table.js';
import { Dialog } from '../../design/dialog.js';
import { Checkbox, ChipsField, FieldRow, SelectField } from '../../design/field.js';
import { Badge, Notice } from '../../design/notice.js';
import { QueryStatus } from '../../design/page.js';
import { hasBlinds } from '../../games/game-words.js';
import { READ_ONCE, routeQuery } from '../../state/queries.js';
import { when } from '../../state/when.js';
import { blindsName, blindsWords } from '../../tournaments/tournament-words.js';
import './structure-dialog.css';

const SMALLEST_CHIPS = { 1: 'Any', 5: '5', 25: '25', 100: '100', 500: '500' };
const USUAL = { players: 18, startingStack: 10_000, hours: 4, breakMinutes: 10 };

/** What is known of the event already. */
export interface EventFacts extends Pick<NewTournament, 'rebuy' | 'addOn' | 'startsAt' | 'startingStack'> {
  gameType: GameType;
  players?: number;
  /** The starting stack cannot be changed once the tournament exists. */
  isStackFixed?: boolean;
}

interface Props {
  facts: EventFacts;
  onUse: (levels: NewLevel[], startingStack: number) => void;
  onClose: () => void;
}

/** The structure helper. It has no form of its own, since it opens from within one, and its preview follows the typing. */
export function StructureDialog({ facts, onUse, onClose }: Props): ReactNode {
  const { gameType, rebuy, addOn } = facts;
  const [typed, setTyped] = useState({
    players: String(facts.players ?? USUAL.players),
    startingStack: String(facts.startingStack ?? USUAL.startingStack),
    hours: String(USUAL.hours),
    levelMinutes: '',
    breakMinutes: String(USUAL.breakMinutes),
    rebuys: '',
    smallestChip: '1',
  });
  const [hasAntes, setHasAntes] = useState(false);
  const bound = (name: keyof typeof typed): { value: string; onChange: (value: string) => void } => ({
    value: typed[name],
    onChange: (value) => setTyped({ ...typed, [name]: value }),
  });
  const optional = (text: string, scale = 1): number | undefined =>
    text === '' ? undefined : Math.round(Number(text) * scale);
  const startingStack = Number(typed.startingStack);
  const wish: StructureWish = {
    players: Number(typed.players),
    startingStack,
    seconds: Math.round(Number(typed.hours) * 3600),
    levelSeconds: optional(typed.levelMinutes, 60),
    breakSeconds: optional(typed.breakMinutes, 60) ?? 0,
    smallestChip: Number(typed.smallestChip),
    hasAntes,
    // A rebuy or an add-on whose chips were left blank comes with 0, and gives the starting stack.
    rebuy: rebuy && {
      chips: rebuy.chips || startingStack,
      throughLevel: rebuy.throughLevel,
      expected: optional(typed.rebuys),
    },
    addOn: addOn && { chips: addOn.chips || startingStack },
  };
  const isComplete = wish.players >= 2 && wish.startingStack > 0 && wish.seconds > 0;
  const query = useQuery({ ...routeQuery('proposeStructure', wish), ...READ_ONCE, enabled: isComplete });
  const structure = isComplete && !query.failureReason ? query.data : undefined;

  return (
    <Dialog title="Propose levels" onClose={onClose}>
      <FieldRow>
        <ChipsField label="Players expected" min={2} {...bound('players')} />
        <ChipsField label="Chips each" min={1} disabled={facts.isStackFixed} {...bound('startingStack')} />
        <ChipsField label="Hours to last" inputMode="decimal" step="any" max={48} {...bound('hours')} />
        <ChipsField
          label="Level, minutes"
          min={1}
          max={240}
          placeholder="To fit"
          {...bound('levelMinutes')}
        />
        <ChipsField label="Breaks, minutes" max={120} placeholder="None" {...bound('breakMinutes')} />
        <SelectField label="Smallest chip" options={SMALLEST_CHIPS} {...bound('smallestChip')} />
        {wish.rebuy && <ChipsField label="Rebuys expected" placeholder="One each" {...bound('rebuys')} />}
      </FieldRow>
      {hasBlinds(gameType) && (
        <Checkbox label="A big blind ante, from level 3" checked={hasAntes} onChange={setHasAntes} />
      )}
      {isComplete ? (
        <QueryStatus query={query} />
      ) : (
        <Notice tone="info">Give two or more players, their chips and the hours.</Notice>
      )}
      {structure && <Preview structure={structure} facts={facts} />}
      <div className="form-action stack">
        <Button
          tone="primary"
          size="large"
          disabled={!structure || query.isPlaceholderData}
          onClick={() => {
            if (structure) onUse(structure.levels, wish.startingStack);
            onClose();
          }}
        >
          Use these levels
        </Button>
      </div>
    </Dialog>
  );
}

interface Row extends NewLevel {
  startSeconds: number;
}

function Preview({ structure, facts }: { structure: ProposedStructure; facts: EventFacts }): ReactNode {
  const { levels, expectedLevel, expectedSeconds, totalChips } = structure;
  const { gameType, startsAt } = facts;
  const rows = levels.map((level, at): Row => {
    const earlier = levels.slice(0, at);
    return {
      ...level,
      number: level.isBreak ? null : earlier.filter(({ isBreak }) => !isBreak).length + 1,
      startSeconds: earlier.reduce((sum, { seconds }) => sum + seconds, 0),
    };
  });
  const columns: Column<Row>[] = [
    mainColumn('Level', ({ number }) => (
      <>
        {number ?? 'Break'} {number === expectedLevel && <Badge tone="brass">Likely last</Badge>}
      </>
    )),
    figureColumn(
      blindsName(gameType),
      ({ isBreak, smallBlind = 0, bigBlind = 0 }) =>
        !isBreak && blindsWords({ gameType, limit: null }, { smallBlind, bigBlind }),
    ),
    ...(levels.some(({ ante }) => ante)
      ? [figureColumn<Row>('Ante', ({ ante }) => ante && shortChips(ante))]
      : []),
    figureColumn('Minutes', ({ seconds }) => seconds / 60),
    figureColumn('After', ({ startSeconds }) => lengthWords(startSeconds)),
  ];
  return (
    <>
      <Notice tone="brass">
        Expected to end in level {expectedLevel}, after about {lengthWords(expectedSeconds)}
        {startsAt !== undefined && ` (${when(startsAt + expectedSeconds * 1000)})`}, with {chips(totalChips)}{' '}
        chips in play.
      </Notice>
      <div className="structure-preview" role="region" aria-label="Preview" tabIndex={0}>
        <DataTable dense label="Proposed levels" columns={columns} rows={rows} />
      </div>
    </>
  );
}

function lengthWords(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  return minutes < 60
    ? `${minutes} min`
    : `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, '0')}`;
}
