import { play, wild } from '@cardroom/bots';
import { cardText } from '@cardroom/cards';
import { seededRandom } from '@cardroom/client';
import { Commit } from '@cardroom/contracts';
import { secrecyOf, TABLE_LOG, TableEvent } from '@cardroom/contracts/table';
import { subjectOf } from '@cardroom/event-log';
import { until } from '../../support/index.js';
import { cardsNamedIn, leaksIn, placesNamingCards } from '../fixtures/card-search.js';
import { eventually } from '../fixtures/eventually.js';
import { FREE_CHIPS, type Game, type Guest, type Room, sum } from '../fixtures/room.js';
import { type Holding, inNats, inOutput, inRedis, withoutOtherGames } from '../fixtures/stores.js';

const HANDS = 200;

/** Wild bots play, and rebuy when broke, until the table has dealt its hands. */
async function playOut(game: Game): Promise<void> {
  const errors: unknown[] = [];
  const onError = (error: unknown) => errors.push(error);
  const rebuys: Promise<unknown>[] = [];
  for (const [index, table] of game.tables.entries()) {
    const random = seededRandom(index);
    play(table, { strategy: wild, random, onError });
    table.onStep(({ message }) => {
      if (message.type !== 'hand_result') return;
      const own = message.stacks.find(({ playerId }) => playerId === game.players[index]!.id);
      if (own?.stack === 0) rebuys.push(table.rebuy(20 + random(30)).catch(onError));
    });
  }
  await game.host.api.resumeTable({ id: game.id });
  await until(() => errors.length > 0 || game.view.handNumber >= HANDS, { timeoutMs: 240_000 });
  await game.host.api.pauseTable({ id: game.id });
  await until(() => errors.length > 0 || (game.view.status === 'paused' && game.view.result));
  // Only once all have heard the last result have all asked for their chips.
  await game.agreed();
  await Promise.all(rebuys);
  expect(errors).toEqual([]);
}

function publicEvents({ messages }: Guest, afterSeq: number) {
  return messages.filter((message) => '_ts' in message).filter(({ _seq }) => _seq > afterSeq);
}

async function expectSealedLog(room: Room, game: Game, spectator: Guest): Promise<void> {
  const entries = (await inNats(room.platform))
    .filter(({ place }) => place === subjectOf(TABLE_LOG, game.id))
    .flatMap(({ bytes }) => Commit.decode(bytes).entries);
  const open = entries.flatMap(({ body }) => (body?.$case === 'open' ? TableEvent.decode(body.value) : []));
  const starts = spectator.heard('hand_started');
  expect(open.filter(secrecyOf)).toEqual([]);
  // A hand seals its deck, each player's cards and the secret of the next commitment.
  const otherCommitments = open.filter(({ event }) => event?.$case === 'deckCommitted').length;
  expect(entries.length - open.length).toBe(
    otherCommitments + sum(starts.map(({ players }) => 2 + players.length)),
  );

  const logged = (JSON.stringify(open).match(/(?<="(?:cards|up)":\[)[\d,]+/g) ?? []).flatMap((list) =>
    list.split(','),
  );
  const seen = spectator.messages.flatMap((message) => {
    if (message.type === 'showdown') return cardsNamedIn(message.hands.map(({ cards }) => cards));
    return message.type === 'community_cards' ? message.cards : [];
  });
  expect(logged.map((card) => cardText(Number(card)))).toEqual(seen);
}

export function longGame(room: Room): void {
  test(`${HANDS} hands among wild bots lose no chip, no event and no secret`, async () => {
    const game = await room.game([20, 30, 45, 60, 80, 100], { smallBlind: 1, bigBlind: 2 });
    const spectator = await room.guest();
    const { _seq: firstSeq } = await spectator.table(game.id, game.invite).ready();
    const viewers = [spectator, ...game.players];

    const redisDumps: Promise<Holding[]>[] = [];
    spectator.table(game.id).onStep(({ message }) => {
      if (message.type === 'hand_started' && message.handNumber % 50 === 0)
        redisDumps.push(inRedis(room.platform));
    });

    await playOut(game);

    await game.agreed();
    await eventually(async () =>
      expect(await game.served(spectator)).toEqual(spectator.table(game.id).state.get().view),
    );
    const events = publicEvents(spectator, firstSeq);
    expect(events.map(({ _seq }) => _seq)).toEqual(events.map((_, index) => firstSeq + 1 + index));
    for (const player of game.players)
      expect(JSON.stringify(publicEvents(player, firstSeq))).toBe(JSON.stringify(events));

    const results = spectator.heard('hand_result');
    const totals = (hands: { stack: number }[][]) =>
      hands.map((seats) => sum(seats.map(({ stack }) => stack)));
    expect(results.length).toBeGreaterThanOrEqual(HANDS);
    expect(totals(results.map(({ stacks }) => stacks))).toEqual(
      totals(spectator.heard('hand_started').map(({ players }) => players)),
    );
    expect(results.filter(({ pots }) => pots.length > 1).length).toBeGreaterThan(10);
    expect(
      spectator.heard('showdown').filter(({ revealTiming }) => revealTiming !== 'showdown').length,
    ).toBeGreaterThan(10);

    for (const viewer of viewers) expect(leaksIn(viewer.messages, viewer.id)).toEqual([]);
    expect(leaksIn(game.host.messages, spectator.id).length).toBeGreaterThan(HANDS / 2);
    await expectSealedLog(room, game, spectator);
    const cached = withoutOtherGames(game.id, (await Promise.all(redisDumps)).flat());
    expect(cached.some(({ place }) => place.endsWith(game.id))).toBe(true);
    expect(placesNamingCards([...cached, ...inOutput(room.platform)])).toEqual([]);

    await Promise.all(game.tables.map((table) => table.leave()));
    const wallets = () => Promise.all(game.players.map((player) => player.chips()));
    await eventually(async () => expect(sum(await wallets())).toBe(game.players.length * FREE_CHIPS), 100);
    await room.expectBalancedBooks();
  }, 300_000);
}
