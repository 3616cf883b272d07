import type { HedgeEmGame, HedgeEmHand } from '@cardroom/client';
import type { ReactNode } from 'react';
import { PlayingCard } from '../cards/playing-card.js';
import { Chip } from '../casino/chip.js';
import { chips } from '../chips/amounts.js';
import { Net } from '../chips/net.js';
import { Badge } from '../design/notice.js';
import { chancesWords, handWords, outcomeWords } from './hedgeem-words.js';
import { leastStakeAt, tapReturn } from './tap.js';
import './hand-panel.css';

interface Props {
  game: HedgeEmGame;
  hand: HedgeEmHand;
  index: number;
  stake: number;
  onBet: () => void;
}

export function HandPanel({ game, hand, index, stake, onBet }: Props): ReactNode {
  const { cards, odds, isDead, isWinner, best, staked } = hand;
  const { isGameOver, isBettingOpen, boards } = game;
  const isOut = isGameOver ? !isWinner : isDead;
  const name = handWords(index);
  return (
    <div
      className="hedge-hand"
      role="group"
      aria-label={name}
      data-out={isOut}
      data-winner={isWinner}
      data-over={isGameOver}
    >
      <div className="spread">
        <h3>{name}</h3>
        {isWinner && <Badge tone="brass">Winner</Badge>}
        {isDead && !isGameOver && <Badge tone="loss">Dead</Badge>}
      </div>
      <div className="hedge-hole">
        {cards.map((card) => (
          <PlayingCard
            key={card}
            card={card}
            mark={isOut ? 'unused' : isWinner && best.includes(card) ? 'high' : undefined}
          />
        ))}
        {staked > 0 && <Chip key={staked} amount={staked} />}
      </div>
      <p className="hedge-made">{hand.name}</p>
      <p className="hedge-chance soft">{!isGameOver && chancesWords(hand, boards)}</p>
      {odds !== null && isBettingOpen ? (
        <Offer game={game} index={index} odds={odds} stake={stake} onBet={onBet} />
      ) : (
        <p className="hedge-price">
          {isGameOver ? outcomeWords(hand) : boards === null ? 'Pricing…' : 'No bets'}
        </p>
      )}
      <p className="hedge-position">
        {game.staked > 0 && !isGameOver && !isDead && (
          <>
            If it wins <Net amount={hand.net} />
          </>
        )}
      </p>
    </div>
  );
}

function Offer({ game, index, odds, stake, onBet }: Omit<Props, 'hand'> & { odds: number }): ReactNode {
  const price = <b className="figure">{odds.toFixed(2)}</b>;
  const least = leastStakeAt(odds);
  if (stake < least)
    return (
      <p className="hedge-price">
        <span>Price</span> {price} <span className="hedge-return">needs {chips(least)}+</span>
      </p>
    );
  const returns = chips(tapReturn(game.bets, { hand: index, odds, amount: stake }));
  return (
    <button
      type="button"
      className="hedge-price"
      aria-label={`Bet ${chips(stake)} at ${odds.toFixed(2)} returns ${returns}, on ${handWords(index)}`}
      aria-keyshortcuts={String(index + 1)}
      onClick={onBet}
    >
      <span>Bet {chips(stake)} at</span> {price} <span className="hedge-return">returns {returns}</span>
    </button>
  );
}
