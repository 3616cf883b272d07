import { type Check, type HandProof, proofFile } from '@cardroom/client';
import { until } from '../../support/index.js';
import { cardsNamedIn, leaksIn, placesHolding } from '../fixtures/card-search.js';
import { checksOf, verifyOffline } from '../fixtures/checks.js';
import { type Game, type Room, sum } from '../fixtures/room.js';
import { inNats, inOutput, inRedis } from '../fixtures/stores.js';

async function expectVerified(game: Game, checks: Check[][], hands: number): Promise<void> {
  await until(() => checks.every(({ length }) => length >= hands));
  expect(checks.flat().filter(({ status }) => status !== 'verified')).toEqual([]);
  for (const player of game.players) expect(leaksIn(player.messages, player.id)).toEqual([]);
}

export function homeGames(room: Room): void {
  test('six who change every card at triple draw run through the deck, and each verifies the hand', async () => {
    const game = await room.game(Array(6).fill(500), { gameType: 'DEUCE_TRIPLE_DRAW' });
    const checks = game.players.map(checksOf);
    await game.deal();
    const prompted = () => game.tables.find(({ turn }) => turn);
    const discards: string[][] = [];
    while (await until(() => prompted() ?? game.view.result, { intervalMs: 2 }).then(prompted)) {
      const table = prompted()!;
      const { cards, prompt } = table.turn!;
      if (prompt.legal[0]!.action !== 'draw') {
        await table.act(prompt.legal[1]!.action);
        continue;
      }
      if (discards.length === 0) {
        const other = game.tables.find((each) => each !== table)!.state.get().cards[0]!;
        await expect(table.draw([other])).rejects.toMatchObject({ code: 'CARD_NOT_IN_HAND', field: 'cards' });
        await expect(table.draw([cards[0]!, cards[0]!])).rejects.toMatchObject({ code: 'DUPLICATE_CARD' });
      }
      discards.push([...cards]);
      await table.draw(cards);
    }
    await game.agreed();
    await expectVerified(game, checks, 1);

    const check = checks[0]![0]!;
    const proof = check.proof as HandProof;
    expect([discards.length, proof.draws!.some(({ held }) => held)]).toEqual([18, true]);
    expect(proof.hands[0]!.discarded).toEqual(game.tables[0]!.state.get().discarded);
    expect(new Set(cardsNamedIn(proof))).toEqual(new Set(cardsNamedIn(game.host.messages)));
    const [offline, audit, ...stores] = await Promise.all([
      verifyOffline(proofFile(check)),
      room.platform.cli('audit', game.id, '--json'),
      inNats(room.platform),
      inRedis(room.platform),
    ]);
    expect(offline).toMatchObject({ code: 0, stdout: expect.stringContaining('VERIFIED') });
    expect(JSON.parse(audit.stdout)).toMatchObject({ ok: true, dealt: 120 });
    const stored = stores
      .flat()
      .filter(({ place, bytes }) => place.includes(game.id) || bytes.includes(game.id));
    expect(stored).not.toEqual([]);
    expect(placesHolding(discards, [...stored, ...inOutput(room.platform)])).toEqual([]);
  });

  test('a straddled hand that is run twice, and a called bomb pot with two boards, are verified', async () => {
    const bombPot = { ante: 20, boards: 2 };
    const game = await room.game([500, 500, 2000], { straddle: 'button', runItTwice: true, bombPot });
    const checks = game.players.map(checksOf);
    await Promise.all(game.tables.map((table) => table.setPreferences({ straddle: true, runItTwice: true })));
    await game.host.api.callBombPot({ id: game.id });
    await game.deal();
    expect(game.view).toMatchObject({ street: 'flop', bombPot, pots: [{ amount: 60 }] });
    expect((await game.finish()).result!.boards!.map(({ length }) => length)).toEqual([5, 5]);

    await game.deal();
    expect(game.view.seats.map(({ forcedBets }) => forcedBets)).toEqual([
      ['straddle'],
      ['small_blind'],
      ['big_blind'],
    ]);
    await game.act('raise', game.view.seats[1]!.stack + 5);
    await game.act('call');
    await game.act('fold');
    const { result, seats } = await game.finish();
    expect(new Set(result!.boards!.flat()).size).toBe(10);
    expect(sum(seats.map(({ stack }) => stack))).toBe(3000);
    await game.agreed();
    await expectVerified(game, checks, 2);
  });

  test("in dealer's choice each pick is dealt from a deck that every player's seed went into", async () => {
    const variants = ['TEXAS_HOLDEM' as const, 'SHORT_DECK' as const, 'BADUGI' as const];
    const game = await room.game([500, 500], {
      gameType: 'MIXED_GAME',
      variants,
      handsPerVariant: 1,
      dealersChoice: true,
    });
    const checks = game.players.map(checksOf);
    for (const [at, index] of [2, 1].entries()) {
      await game.host.api.resumeTable({ id: game.id });
      await until(() => game.view.mixedGame!.chooser?.seat === at + 1);
      // The pause keeps a slow machine from dealing before the seeds are in.
      await game.host.api.pauseTable({ id: game.id });
      await expect(game.tables[1 - at]!.chooseGame(0)).rejects.toMatchObject({ code: 'NOT_YOUR_CHOICE' });
      await game.tables[at]!.chooseGame(index);
      await game.agreed();
      await game.deal();
      expect((await game.finish()).gameType).toBe(variants[index]);
    }
    await expectVerified(game, checks, 2);
  });
}
