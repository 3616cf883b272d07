import type { HedgeEmSettings } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips, counted } from '../chips/amounts.js';
import { Dialog } from '../design/dialog.js';
import { LIST } from './hedgeem-words.js';

/** The game in brief, where the bets will be once it is dealt. */
export function RulesInBrief({ rules }: { rules: HedgeEmSettings }): ReactNode {
  return (
    <section className="guide stack tight" aria-label="In brief">
      <h3>In brief</h3>
      <p>Tap a hand’s price to back it, at the {LIST.format(rules.bettingStages)}.</p>
      <p>The prices change with each card, and your bet keeps the one that you took.</p>
      <p>The best hand at the river is paid. Hands that tie are all paid in full.</p>
    </section>
  );
}

export function HedgeEmHelp({ rules, onClose }: { rules: HedgeEmSettings; onClose: () => void }): ReactNode {
  const minutes = Math.ceil(rules.runOutMs / 60_000);
  return (
    <Dialog title="How to play HedgeEm" onClose={onClose}>
      <div className="guide stack tight" tabIndex={0} role="document">
        <p>
          Deal turns up the hole cards of several Hold’em hands. You bet on which will be best at the river.
          Advance turns the flop, then the turn, then the river, which settles every bet.
        </p>
        <h3>Prices</h3>
        <p>
          A price is what each chip returns, stake included: 100 at 3.25 returns 325. It is {rules.rtp}% of
          the fair price, counted over every board that could still come. A bet keeps the price at which you
          made it, and hands that tie all pay in full. A dead hand can no longer win; neither it nor a hand
          that is almost sure to win takes bets.
        </p>
        <p>
          All that you have on one hand at one price is paid together, rounded down to a chip. Each price
          shows what the next tap returns. A chip too small to win anything at that price is not offered.
        </p>
        <h3>Bets</h3>
        <p>
          Betting is open at the {LIST.format(rules.bettingStages)}. A bet is {chips(rules.minBet)} to{' '}
          {counted(rules.maxBet, 'chip')}, and you may stake {chips(rules.maxTotal)} on one game. Back another
          hand later to hedge: “If it wins” is your result for the whole game. You can cancel a bet until you
          advance.
        </p>
        <h3>Leaving</h3>
        <p>
          You can come back to an open game. After {minutes === 1 ? 'a minute' : `${minutes} minutes`} at one
          stage it is dealt to the river and paid.
        </p>
        <h3>Keys</h3>
        <p>
          <kbd>D</kbd> deals, <kbd>A</kbd> advances, <kbd>1</kbd> to <kbd>4</kbd> bet on that hand, and{' '}
          <kbd>+</kbd> and <kbd>-</kbd> change the chip.
        </p>
      </div>
    </Dialog>
  );
}
