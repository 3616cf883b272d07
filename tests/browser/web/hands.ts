import { readFile } from 'node:fs/promises';
import { until } from '../../support/index.js';
import { clickToShowdown, FACE_DOWN, inWords } from '../fixtures/playing.js';
import { callDown, PHONE, type Site } from '../fixtures/site.js';

const WINNING = ', in the winning hand';

export function hands(site: Site): void {
  test("two browsers play Hold'em to a showdown, and the hand is replayed and exported", async () => {
    const game = await site.headsUp();
    const [ann, bob] = await Promise.all([
      site.visit(game.path, game.players[0]),
      site.visit(game.path, game.players[1], PHONE),
    ]);
    await Promise.all([ann, bob].map((visitor) => visitor.group('Your seat').waitFor()));
    await game.start();

    await ann.turn.waitFor();
    expect(await ann.cardsIn('Your seat')).toEqual(inWords(game.tables[0]!.state.get().cards));
    expect(await ann.cardsIn('Seat 2')).toEqual([FACE_DOWN, FACE_DOWN]);
    expect(await ann.group('Your seat').textContent()).toMatch(/You have: (High card|Pair)/);
    expect(await ann.group('Seat 2').textContent()).toContain('Big blind');

    await clickToShowdown(game, [ann, bob]);
    const { board, result, shown } = game.tables[0]!.state.get().view!;
    const best = shown.filter(({ seat }) => result!.winners.some((winner) => winner.seat === seat));
    const winningCards = new Set(best.flatMap(({ high }) => high!.cards));
    for (const visitor of [ann, bob]) {
      const words = (await visitor.group('Result').textContent())!.replace(/\s+/g, ' ');
      expect(words).toContain(
        `${result!.winners[0]!.name} wins ${result!.winners[0]!.amount} ${best[0]!.high!.name}`,
      );
      expect(await visitor.cardsIn('Board')).toEqual(
        board.map((card) => inWords([card])[0] + (winningCards.has(card) ? WINNING : '')),
      );
      expect(await visitor.page.getByRole('img', { name: WINNING }).count()).toBe(winningCards.size);
    }
    expect(await bob.page.getByRole('log', { name: 'Commentary' }).textContent()).toContain(
      `River ${inWords(board)[4]}`,
    );

    await until(async () => (await game.players[0]!.api.hands()).items.length === 1);
    await ann.link('History').click();
    await ann.link(/Replay #1 Friday night/).click();
    await ann.button('Next step').click();
    await ann.sees('posts the big blind, 10');
    expect(await ann.group('Board').count()).toBe(0);
    await ann.button('Last step').click();
    expect(await ann.group('Result').textContent()).toContain(best[0]!.high!.name);

    await ann.button('Export').click();
    const [file] = await Promise.all([ann.page.waitForEvent('download'), ann.confirm('Download')]);
    expect(await readFile(await file.path(), 'utf8')).toContain(`Board [${board.join(' ')}]`);
  });

  test('two browsers play stud to a showdown, each seeing only the up cards of the other', async () => {
    const game = await site.headsUp({ gameType: 'STUD_7_CARD' });
    const [ann, bob] = await Promise.all([
      site.visit(game.path, game.players[0]),
      site.visit(game.path, game.players[1], PHONE),
    ]);
    await game.start();

    const own = (seat: number) => inWords(game.tables[seat - 1]!.state.get().cards);
    await Promise.all([ann, bob].map((visitor) => visitor.sees('You have:')));
    await until(() => own(1).length === 3 && own(2).length === 3);
    expect(await ann.cardsIn('Seat 2')).toEqual([FACE_DOWN, FACE_DOWN, own(2)[2]]);
    expect(await bob.cardsIn('Seat 1')).toEqual([FACE_DOWN, FACE_DOWN, own(1)[2]]);
    await bob.sees(/^Bring-in$/);

    await clickToShowdown(game, [ann, bob]);
    const { result } = game.tables[0]!.state.get().view!;
    for (const [index, visitor] of [ann, bob].entries()) {
      expect(await visitor.group('Result').textContent()).toContain(result!.winners[0]!.name);
      expect((await visitor.cardsIn('Your seat')).map((card) => card.replace(WINNING, ''))).toEqual(
        own(index + 1),
      );
      expect(own(index + 1)).toHaveLength(7);
      expect(await visitor.group('Board').count()).toBe(0);
      expect(await visitor.page.getByRole('img', { name: WINNING }).count()).toBe(5 * result!.winners.length);
    }
  });

  test('a mix changes layout cleanly, and a result that is cut short stays up beside the next turn', async () => {
    const game = await site.headsUp({
      gameType: 'MIXED_GAME',
      variants: ['OMAHA_5', 'STUD_HI_LO', 'SHORT_DECK'],
      handsPerVariant: 1,
      nextHandMs: 0,
    });
    const ann = await site.visit(game.path, game.players[0]);
    const layout = async () => ({
      own: (await ann.cardsIn('Your seat')).length,
      hidden: (await ann.cardsIn('Seat 2')).filter((card) => card === FACE_DOWN).length,
      boards: await ann.group('Board').count(),
      buttons: await ann.page.getByRole('img', { name: 'The button' }).count(),
      marked: await ann.page.getByRole('img', { name: 'winning' }).count(),
    });
    await ann.group('Your seat').waitFor();
    callDown(game.tables[1]!);
    await game.start();

    await ann.turn.waitFor();
    await ann.sees('Next: Fixed-limit Stud hi-lo');
    expect(await layout()).toEqual({ own: 5, hidden: 5, boards: 0, buttons: 1, marked: 0 });
    await clickToShowdown(game, [ann]);

    await ann.sees('Next: No-limit Short deck');
    await ann.turn.waitFor();
    // Her first turn is on fourth street if she brought it in.
    const { view } = await game.tables[0]!.state.until(({ prompt }) => prompt);
    expect(await layout()).toEqual({
      own: view!.street === 'third' ? 3 : 4,
      hidden: 2,
      boards: 0,
      buttons: 0,
      marked: 0,
    });
    await clickToShowdown(game, [ann]);

    await ann.sees('Next: Pot-limit Five-card Omaha');
    await ann.turn.waitFor();
    expect(await ann.group('Result').textContent()).toMatch(/^Last hand.* wins \d+/);
    expect(await layout()).toEqual({ own: 2, hidden: 2, boards: 0, buttons: 1, marked: 0 });
    expect(await ann.page.getByText(/^(Small|Big) blind$/).count()).toBe(0);
  });

  test('an all-in run-out is shown a street at a time, with motion reduced too', async () => {
    const game = await site.headsUp();
    const ann = await site.visit(game.path, game.players[0], { ...PHONE, reducedMotion: 'reduce' });
    callDown(game.tables[1]!);
    await game.start();
    await ann.button('All in').click();
    await ann.page.evaluate(`window.stages = new Set();
      new MutationObserver(() => stages.add(['.shared-cards svg', '.fan [data-suit]', '.result']
        .map((part) => document.querySelectorAll(part).length).join())
      ).observe(document.body, { childList: true, subtree: true })`);
    await ann.button('All in 500').click();

    await ann.group('Result').waitFor();
    // Board cards, cards face up at the seats, results.
    expect(await ann.page.evaluate('[...stages]')).toEqual([
      '0,2,0',
      '0,4,0',
      '3,4,0',
      '4,4,0',
      '5,4,0',
      '5,4,1',
    ]);
    expect(await ann.page.evaluate('document.getAnimations().length')).toBe(0);
  });
}
