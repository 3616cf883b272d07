import type { PlayingStyle } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips, counted } from '../chips/amounts.js';
import { type Column, DataTable, figureColumn, mainColumn, minor } from '../design/data-table.js';
import { Stat } from '../design/page.js';
import { gameName, shareWords } from './results-words.js';
import { totalStyleOf } from './series.js';

const COLUMNS: Column<PlayingStyle>[] = [
  mainColumn('Game', ({ gameType, isCash, hands }) => (
    <>
      <p className="clipped">{gameName(gameType)}</p>
      <p className="soft clipped">{counted(hands, isCash ? 'cash hand' : 'tournament hand')}</p>
    </>
  )),
  figureColumn('Entered', ({ entered, preflopHands }) => shareWords(entered, preflopHands)),
  figureColumn('Raised', ({ raised, preflopHands }) => shareWords(raised, preflopHands)),
  minor(
    figureColumn(
      'Showdowns won',
      ({ showdownsWon, showdowns }) => `${chips(showdownsWon)} of ${chips(showdowns)}`,
    ),
  ),
];

export function PlayingStyles({ styles }: { styles: readonly PlayingStyle[] }): ReactNode {
  if (styles.length === 0) return null;
  const { hands, preflopHands, entered, raised, showdowns, showdownsWon } = totalStyleOf(styles);
  return (
    <section className="stack">
      <h2>How you play</h2>
      <div className="results-stats">
        <Stat label="Hands played">{chips(hands)}</Stat>
        <Stat label="Entered before the flop">{shareWords(entered, preflopHands)}</Stat>
        <Stat label="Raised before the flop">{shareWords(raised, preflopHands)}</Stat>
        <Stat label="Showdowns won">
          {chips(showdownsWon)} of {chips(showdowns)}
        </Stat>
      </div>
      {styles.length > 1 && <DataTable label="How you play, by game" columns={COLUMNS} rows={styles} />}
      <p className="soft">
        You enter when you call or raise in the first betting round; a blind alone does not count. Both shares
        are of the hands in which you had to act in that round. A split pot counts as a showdown won.
      </p>
    </section>
  );
}
