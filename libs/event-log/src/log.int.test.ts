import { Effects, type EventEffect } from '@cardroom/contracts';
import { alteredShards } from '../../../tests/support/index.js';
import { subjectOf } from './partitions.js';
import { Keyring } from './keyring.js';
import { type Committed, NO_COMMITS } from './committed.js';
import { Log } from './log.js';
import type { Shard } from './shard.js';
import type { Stream } from './stream.js';
import { type JarEvent, jarLog } from './testing/jar.js';
import { all, newKey, useNats } from './testing/nats.js';

const nats = useNats();
const dealerKey = newKey();
let shards: Shard[];
let log: Log<JarEvent>;

beforeAll(async () => {
  shards = await nats.store.log('jar');
  log = new Log(jarLog, shards, new Keyring({ dealer: dealerKey }));
});

const draft = (commandId: string, ...events: JarEvent[]) => ({
  commandId,
  commandDigest: 1,
  atMs: 5,
  traceparent: '',
  selfGuarded: false,
  events,
});

test('of two racing appends exactly one wins, every time', async () => {
  let head = NO_COMMITS;
  for (let race = 0; race < 50; race++) {
    await log.append(`bystander-${race}`, NO_COMMITS, draft('other', { added: 1 }));
    const results = await Promise.all(
      ['a', 'b'].map((id) => log.append('raced', head, draft(id, { added: race }))),
    );
    const won = results.filter((result) => result !== 'conflict');
    expect(won).toHaveLength(1);
    head = won[0]!;
  }
  const commits = await all(log.read('raced'));
  expect(commits.map(({ version }) => version)).toEqual(Array.from({ length: 50 }, (_, i) => i + 1));
  expect(await all(log.read('raced', commits[47]!.sequence))).toEqual(commits.slice(48));
});

describe('when an acknowledgement is lost', () => {
  function losingFirstAck(stored: boolean, meanwhile?: () => Promise<unknown>) {
    let puts = 0;
    const putTo =
      (stream: Stream): Stream['put'] =>
      async (...args) => {
        if (puts++ > 0) return stream.put(...args);
        if (stored) await stream.put(...args);
        await meanwhile?.();
        throw new Error('timeout');
      };
    return new Log(
      jarLog,
      alteredShards(shards, (real) => ({ put: putTo(real) })),
    );
  }

  test.each([true, false])('the commit is in the log once (the first try was stored: %s)', async (stored) => {
    const commit = await losingFirstAck(stored).append(
      `lost-${stored}`,
      NO_COMMITS,
      draft('c', { added: 1 }),
    );
    const { sequence, events } = commit as Committed<JarEvent>;
    expect(await all(log.read(`lost-${stored}`))).toMatchObject([{ sequence, version: 1, events }]);
  });

  test('our commit is found even under a later one', async () => {
    const later = async () => log.append('buried', (await log.last('buried'))!, draft('d', { added: 2 }));
    const commit = await losingFirstAck(true, later).append('buried', NO_COMMITS, draft('c', { added: 1 }));
    expect(commit).toMatchObject({ commandId: 'c', version: 1 });
  });

  test("another owner's commit for the same command is not taken for ours", async () => {
    const rival = () => log.append('rival', NO_COMMITS, draft('c', { added: 2 }));
    expect(await losingFirstAck(false, rival).append('rival', NO_COMMITS, draft('c', { added: 1 }))).toBe(
      'conflict',
    );
  });
});

describe('a secret event', () => {
  beforeAll(() => log.append('secret', NO_COMMITS, draft('c', { hidden: 'ace of spades' }, { added: 77 })));
  const eventsFor = async (keyring: Keyring) =>
    (await new Log(jarLog, shards, keyring).last('secret'))!.events;

  test('cannot be read from the stored bytes, though its neighbour can', async () => {
    const text = Buffer.from((await log.shardOf('secret').last(subjectOf('jar', 'secret')))!.bytes).toString(
      'latin1',
    );
    expect(text).toContain('"added":77');
    expect(text).not.toContain('spades');
  });

  test('is left out for a reader without that key, and the others keep their places', async () => {
    expect(await eventsFor(new Keyring({ hole: newKey() }))).toEqual([
      { event: { added: 77 }, version: 1, index: 1 },
    ]);
  });

  test('still opens after the key is rotated', async () => {
    const events = await eventsFor(new Keyring({ dealer: `${newKey('2')},${dealerKey}` }));
    expect(events[0]!.event).toEqual({ hidden: 'ace of spades' });
  });

  test('is an error, not an omission, for a reader whose key is missing or wrong', async () => {
    await expect(eventsFor(new Keyring({ dealer: newKey('2') }))).rejects.toThrow('dealer/1 is missing');
    await expect(eventsFor(new Keyring({ dealer: newKey('1') }))).rejects.toThrow('unable to authenticate');
  });

  test('does not open when copied to another aggregate', async () => {
    await log
      .shardOf('copy')
      .stream.put(
        subjectOf('jar', 'copy'),
        (await log.shardOf('secret').last(subjectOf('jar', 'secret')))!.bytes,
      );
    const copy = (await log.last('copy'))!;
    expect(() => copy.events).toThrow('unable to authenticate');
  });
});

test('a commit states its effects, even when it has none, and they are read without its events', async () => {
  const decode = jest.fn(jarLog.events.decode);
  const effectOf = (event: JarEvent): EventEffect =>
    'added' in event ? { terms: { $case: 'rake', value: event.added } } : null;
  const paying = new Log({ ...jarLog, events: { ...jarLog.events, decode }, effectOf }, shards);
  await paying.append('pays', NO_COMMITS, draft('c', { rang: true }, { added: 7 }));
  await paying.append('free', NO_COMMITS, draft('c', { rang: true }));

  const [pays, free] = [(await paying.last('pays'))!, (await paying.last('free'))!];
  expect(Effects.decode(pays.effects!).effects).toEqual([{ index: 1, terms: { $case: 'rake', value: 7 } }]);
  expect(free.effects).toHaveLength(0);
  expect(decode).not.toHaveBeenCalled();
  expect([free.events, free.events]).toMatchObject([[{ index: 0 }], [{ index: 0 }]]);
  expect(decode).toHaveBeenCalledTimes(1);
});

test('an id that would change the subject is refused', async () => {
  for (const id of ['a.b', '*', '>', 'a b', '']) {
    await expect(log.append(id, NO_COMMITS, draft('c'))).rejects.toThrow('An aggregate id is');
  }
});

test('a history longer than one batch is read whole and in order', async () => {
  let head = NO_COMMITS;
  for (let i = 0; i < 1200; i++)
    head = (await log.append('long', head, draft('c', { added: i }))) as Committed<JarEvent>;
  expect((await all(log.read('long'))).map(({ version }) => version)).toEqual(
    Array.from({ length: 1200 }, (_, i) => i + 1),
  );
});
