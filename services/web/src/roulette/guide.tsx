import {
  BET_NAMES,
  callBets,
  type PayoutLine,
  payoutsOf,
  type RouletteSettings,
  type Wheel,
} from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { chips, counted, percent } from '../chips/amounts.js';
import { type Column, DataTable, figureColumn, textColumn } from '../design/data-table.js';
import { Dialog } from '../design/dialog.js';
import { Segments } from '../design/segments.js';

const COLUMNS: readonly Column<PayoutLine>[] = [
  textColumn('Bet', ({ name }) => name),
  textColumn('Pays', ({ pays }) =>
    pays.map(({ profit, stake, pockets }, index) => (
      <p key={index}>
        {profit} to {stake}
        {pays.length > 1 && (
          <small className="paying-pockets">
            on {index < pays.length - 1 ? pockets.join(', ') : 'the rest'}
          </small>
        )}
      </p>
    )),
  ),
  figureColumn('Chance', ({ covered, of }) => percent(covered / of)),
  figureColumn('Edge', ({ edge }) => percent(edge, 2)),
];

interface Props {
  settings: RouletteSettings;
  onClose: () => void;
}

export function PayoutsDialog({ settings, onClose }: Props): ReactNode {
  const [wheel, setWheel] = useState<Wheel>(settings.wheel);
  const racetrack = wheel === settings.wheel ? settings.racetrack : wheel === 'single';
  const options = { single: 'Single zero, 37 pockets', double: 'Double zero, 38' };
  return (
    <Dialog title="Payouts" onClose={onClose}>
      <Segments label="Wheel" options={options} value={wheel} onChange={setWheel} />
      <DataTable label="Payouts" columns={COLUMNS} rows={payoutsOf({ wheel, racetrack })} dense />
      <p className="soft">
        A winning bet gets this profit, and its stake back. The edge is the share of each stake that the house
        keeps on average. A zero loses every outside bet.
      </p>
    </Dialog>
  );
}

export function RouletteHelp({ settings, onClose }: Props): ReactNode {
  return (
    <Dialog title="How to play roulette" onClose={onClose}>
      <div className="guide stack tight" tabIndex={0} role="document">
        <p>
          Choose a chip and tap the board before the clock runs out. Each tap is one bet, of{' '}
          {chips(settings.minBet)} to {counted(settings.maxBet, 'chip')}, and you may stake{' '}
          {chips(settings.maxTotal)} on one spin. Other players’ bets are the small blue markers.
        </p>
        <h3>Where to tap</h3>
        <p>
          A number bets that number. The edge between two numbers is a split, and the corner of four is a
          corner. On the line beside the dozens, the end of three numbers is a street, and the point where two
          streets meet is a six line. The zeros’ edge has their splits and trios, and its end is the basket.
        </p>
        {settings.racetrack && <RacetrackHelp />}
        <h3>Changing your mind</h3>
        <p>
          Undo takes back your last bet, and Clear all of them. A right click takes back one spot. Rebet
          places the bets of your last spin again.
        </p>
        <h3>Your seat</h3>
        <p>
          A bet takes a seat; without one, you watch. Sit out keeps the seat. Leave after spin lets your bets
          stand. If you close this page or lose the connection, bets are refunded while betting is still open,
          and stand after that.
        </p>
        <h3>Keys</h3>
        <p>
          On the board, the arrow keys move over numbers, edges and corners, and with <kbd>Shift</kbd> from
          cell to cell. <kbd>Enter</kbd> bets and <kbd>Delete</kbd> takes back. Anywhere: <kbd>+</kbd> and{' '}
          <kbd>-</kbd> change the chip, <kbd>B</kbd> types a bet, <kbd>U</kbd> undoes, <kbd>C</kbd> clears and{' '}
          <kbd>R</kbd> rebets.
        </p>
      </div>
    </Dialog>
  );
}

function RacetrackHelp(): ReactNode {
  return (
    <>
      <h3>The racetrack</h3>
      <p>
        It has the numbers in the wheel’s order. A number there bets it and four neighbors on each side, with
        nine of your chips. The series in the middle take these:
      </p>
      <ul className="stack tight">
        {callBets()
          .filter(({ kind }) => kind !== 'neighbors')
          .map(({ kind, chips: count, placements }) => (
            <li key={kind}>
              <b>{BET_NAMES[kind]}</b>, {count} chips:{' '}
              {placements
                .map(({ pockets, chips: on }) => pockets.join('/') + (on > 1 ? ` (${on})` : ''))
                .join(', ')}
            </li>
          ))}
      </ul>
    </>
  );
}
