import type { Deal, DealPreview } from '@cardroom/client';
import { isFairDeal } from './tournament-choices.js';

const PLAYERS = ['ann', 'bo', 'cy'];

function dealOf(amounts: number[], forWinner = 0): Deal {
  const shares = PLAYERS.map((playerId, at) => ({ playerId, playerName: playerId, amount: amounts[at]! }));
  return { method: 'custom', shares, forWinner };
}

const icm: DealPreview = {
  ...dealOf([384, 327, 289]),
  prizesLeft: 1000,
  stacks: PLAYERS.map((playerId, at) => ({
    playerId,
    playerName: playerId,
    chipCount: [5000, 3000, 2000][at]!,
  })),
};

test.each([
  ['by ICM', dealOf([384, 327, 289]), ['ann', 'bo', 'cy']],
  ['in round numbers near it', dealOf([380, 330, 290]), ['ann', 'bo', 'cy']],
  ['by ICM, with a part kept for the winner', dealOf([334, 297, 269], 100), ['ann', 'bo', 'cy']],
  ['by chips', dealOf([400, 320, 280]), ['ann', 'bo']],
  ['in even shares', dealOf([334, 333, 333]), ['bo', 'cy']],
  ['with all kept for the winner', dealOf([0, 0, 0], 1000), ['ann']],
])('a deal %s suits only those who get about their ICM value', (_, deal, content) => {
  expect(PLAYERS.filter((playerId) => isFairDeal(playerId, deal, icm))).toEqual(content);
});
