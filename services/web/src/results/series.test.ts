import { runningNetsOf } from './series.js';

test("each game's net runs on through steps in which it was not played, and the total is their sum", () => {
  const { steps, total, games } = runningNetsOf({
    points: [
      { at: 10, game: 'OMAHA', net: 50, played: 3 },
      { at: 10, game: 'roulette', net: -20, played: 1 },
      { at: 30, game: 'roulette', net: -40, played: 2 },
    ],
  });
  expect(steps).toEqual([10, 30]);
  expect(total).toMatchObject({ net: -10, nets: [0, 30, -10] });
  expect(games).toEqual([
    { game: 'OMAHA', net: 50, played: 3, nets: [0, 50, 50] },
    { game: 'roulette', net: -60, played: 3, nets: [0, -20, -60] },
  ]);
});
