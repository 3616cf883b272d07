import { gzipSync } from 'node:zlib';
import { FULL_DECK, parseCards, seededRandom, shuffle } from '@cardroom/cards';
import { DeckShuffled, HoleCardsDealt } from '@cardroom/contracts/table';
import { jetstreamManager } from '@nats-io/jetstream';
import { until } from '../../support/index.js';
import { placesHolding, placesNamingCards } from '../fixtures/card-search.js';
import type { Room } from '../fixtures/room.js';
import {
  inNats,
  inOutput,
  inPostgres,
  inRedis,
  withNats,
  withPostgres,
  withRedis,
  withoutOtherGames,
} from '../fixtures/stores.js';

export function secrets(room: Room): void {
  const everything = async () => [
    ...(await Promise.all([inNats, inRedis, inPostgres].map((read) => read(room.platform)))).flat(),
    ...inOutput(room.platform),
  ];

  test('no store and no output holds a folded or a live hand, though a planted one is found', async () => {
    const game = await room.game([500, 500, 500], { gameType: 'OMAHA_5' });
    const dealt = () => game.tables.map((table) => table.state.get().cards);
    await game.deal();
    const folded = dealt();
    await game.act('fold');
    await game.act('fold');
    await until(async () => (await game.host.api.hands()).items.length === 1);
    await game.deal();
    await game.act('call');
    const hands = [...folded, ...dealt()];
    expect(hands.map(({ length }) => length)).toEqual([5, 5, 5, 5, 5, 5]);

    const cards = parseCards(hands[4]!);
    const packed = Buffer.from(HoleCardsDealt.encode({ seat: 2, playerId: 'p', cards }).finish());
    await withNats(room.platform, async (nats) => {
      const manager = await jetstreamManager(nats);
      await manager.streams.add({ name: 'PLANTED', subjects: ['planted.*'] });
      await manager.jetstream().publish('planted.hole', packed);
      await manager
        .jetstream()
        .publish(
          'planted.deck',
          DeckShuffled.encode({ cards: shuffle(FULL_DECK, seededRandom(1)) }).finish(),
        );
    });
    await withRedis(room.platform, async (redis) => {
      await redis.hset(
        'planted.names',
        'view',
        JSON.stringify(hands[0]!.map((card) => ({ card, faceUp: false }))),
      );
      await redis.set('planted.zipped', gzipSync(JSON.stringify({ cards })).toString('base64'));
    });
    await withPostgres(room.platform, async (postgres) => {
      await postgres.query('create schema planted');
      await postgres.query('create table planted.bytes as select $1::bytea', [packed]);
      await postgres.query('create table planted.numbers as select $1::int[]', [cards]);
    });

    expect(placesHolding(hands, withoutOtherGames(game.id, await everything())).sort()).toEqual(
      ['bytes', 'deck', 'hole', 'names', 'numbers', 'zipped'].map((form) => `planted.${form}`),
    );
    expect(placesNamingCards(withoutOtherGames(game.id, await inRedis(room.platform)))).toEqual([
      'planted.names',
    ]);
    await withRedis(room.platform, (redis) => redis.del('planted.names', 'planted.zipped'));
    expect(room.platform.output()).not.toMatch(/"[2-9TJQKA][cdhs]\\?"/);
  });
}
