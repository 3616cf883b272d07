import { ProposedStructure, type StructureWish } from '@cardroom/contracts/api';
import fc from 'fast-check';
import { checkedLevels } from './levels.js';
import { proposeStructure } from './structure.js';

const HOUR = 3600;
const NIGHT = { players: 20, startingStack: 10_000, seconds: 4 * HOUR };

function proposed(wish: Partial<StructureWish>) {
  const structure = proposeStructure({ ...NIGHT, ...wish });
  if (!structure.ok) throw new Error(structure.refusal.message);
  const play = structure.value.levels.filter(({ isBreak }) => !isBreak);
  return { ...structure.value, play, last: play[structure.value.expectedLevel - 1]! };
}

const outline = ({ levels }: ProposedStructure) => levels.map(({ bigBlind }) => bigBlind ?? 'break');

describe('a proposed structure', () => {
  test('takes twenty players from 100 big blinds each to about 20 in all, in four hours', () => {
    const night = proposed({});
    expect(outline(night).join(' ')).toBe(
      '100 150 200 300 400 600 break 800 1200 1500 2000 3000 4000 break 5000 8000 10000 15000 25000 40000 break 60000 100000',
    );
    expect(night).toMatchObject({ expectedLevel: 15, expectedSeconds: 245 * 60, last: { seconds: 900 } });
  });

  test('allows for the chips of rebuys and add-ons, and has a break as the rebuys end', () => {
    const night = proposed({ rebuy: { chips: 10_000, throughLevel: 4 }, addOn: { chips: 20_000 } });
    expect([night.totalChips, night.last.bigBlind]).toEqual([700_000, 30_000]);
    expect(outline(night).indexOf('break')).toBe(4);
  });

  test('keeps the break after the rebuys where no other is wanted', () => {
    const { levels } = proposed({ breakSeconds: 0, rebuy: { chips: 10_000, throughLevel: 3 } });
    expect(levels.flatMap(({ isBreak }, at) => (isBreak ? at : []))).toEqual([3]);
  });

  test('with antes has them from level 3, and ends at lower blinds', () => {
    const { play, last } = proposed({ hasAntes: true });
    expect(play.slice(0, 3).map(({ ante }) => ante)).toEqual([undefined, undefined, play[2]!.bigBlind]);
    expect(last.bigBlind).toBe(6000);
  });

  test('says that it will end early where the levels are too short to fill the time', () => {
    const { play, expectedLevel, expectedSeconds } = proposed({ levelSeconds: 300, breakSeconds: 0 });
    expect([play[0]!.bigBlind, expectedLevel, expectedSeconds]).toEqual([24, 27, 27 * 300]);
  });

  test.each<[Partial<StructureWish>, number]>([
    [{ players: 10, startingStack: 1500, smallestChip: 25, seconds: 3 * HOUR }, 50],
    [{ players: 18, startingStack: 5000, smallestChip: 25, levelSeconds: 900 }, 50],
    [{ players: 18, startingStack: 10_000, smallestChip: 100 }, 200],
    [{ players: 18, startingStack: 20_000, smallestChip: 500 }, 1000],
  ])('for the chip set %j opens at %i, never more than doubles, and fills the time', (wish, opening) => {
    const { play, expectedSeconds } = proposed(wish);
    expect(play[0]!.bigBlind).toBe(opening);
    expect(play.slice(1).filter(({ bigBlind }, at) => bigBlind! > 2 * play[at]!.bigBlind!)).toEqual([]);
    expect(Math.abs(expectedSeconds / (wish.seconds ?? NIGHT.seconds) - 1)).toBeLessThan(0.1);
  });

  test.each<[Partial<StructureWish>, number]>([
    [{ seconds: HOUR, levelSeconds: 300 }, 3],
    [{ breakSeconds: 0, levelSeconds: 900 }, 4],
    [{ breakSeconds: 0, levelSeconds: 60 }, 7],
  ])('has a break for an add-on without rebuys a quarter of the way into %j', (wish, after) => {
    expect(outline(proposed({ ...wish, addOn: { chips: 10_000 } })).indexOf('break')).toBe(after);
  });

  test('is refused, with the stack that would do, where players would start under 20 big blinds', () => {
    expect(proposeStructure({ ...NIGHT, smallestChip: 500 })).toMatchObject({
      refusal: { message: expect.stringMatching(/500\/1000.* at least 20000 chips, or use a smaller chip/) },
    });
  });

  test.each<[string, Partial<StructureWish>]>([
    ['rebuy.throughLevel', { rebuy: { chips: 10_000, throughLevel: 30 } }],
    ['smallestChip', { smallestChip: 7 }],
    ['startingStack', { startingStack: 500, smallestChip: 100 }],
  ])('is refused for a %s that cannot work', (field, wish) => {
    expect(proposeStructure({ ...NIGHT, ...wish })).toMatchObject({ refusal: { field } });
  });

  test('is always playable: rising blinds in the smallest chip, ending within a level and a break of the wish', () => {
    const wishes = fc.record({
      players: fc.integer({ min: 2, max: 20_000 }),
      startingStack: fc.integer({ min: 4000, max: 1_000_000_000 }),
      seconds: fc.integer({ min: 600, max: 48 * HOUR }),
      smallestChip: fc.constantFrom(1, 5, 25, 100),
      hasAntes: fc.boolean(),
    });
    fc.assert(
      fc.property(wishes, (wish) => {
        const structure = proposed(wish);
        const { levels, play, last, expectedSeconds } = structure;
        const asStored = levels.map((level) => ({ ...level, ante: level.ante ?? undefined }));
        expect(ProposedStructure.safeParse(structure).success && checkedLevels(asStored).ok).toBe(true);
        expect(play.filter(({ smallBlind }) => smallBlind! % wish.smallestChip !== 0)).toEqual([]);
        expect(play.filter(({ bigBlind }, at) => bigBlind! <= (play[at - 1]?.bigBlind ?? 0))).toEqual([]);
        const played = levels.slice(0, levels.indexOf(last) + 1);
        expect(played.reduce((sum, { seconds }) => sum + seconds, 0)).toBe(expectedSeconds);
        expect(Math.abs(expectedSeconds - wish.seconds)).toBeLessThanOrEqual(last.seconds + 600);
      }),
      { seed: 19, numRuns: 300 },
    );
  });
});
