import { bytesOf, Commit, Effects, type Entry } from '@cardroom/contracts';
import { TableEvent, TableOpened } from '@cardroom/contracts/table';
import { tableLog } from '@cardroom/contracts/table-service';
import type { LogFormat, Stored } from '@cardroom/event-log';
import { converted, type ConvertedMessage } from './convert.js';
import { type Mark, type Place, WalletPlace } from './wallet-place.js';

const entryOf = (bytes: Uint8Array): Entry => ({ body: { $case: 'open', value: bytes } });
const opening = TableOpened.decode(new Uint8Array());
const opened = entryOf(bytesOf(TableEvent, { event: { $case: 'tableOpened', value: opening } }));

function message(sequence: number, subject: string, version: number, entries: Entry[] = []): Stored {
  const commit = {
    ...Commit.decode(new Uint8Array()),
    version,
    commandId: `c${sequence}`,
    atMs: sequence,
    entries,
  };
  return { subject, sequence, bytes: bytesOf(Commit, commit) };
}

async function convert(messages: Stored[], shardCount = 2): Promise<ConvertedMessage[]> {
  const all: ConvertedMessage[] = [];
  const old = { format: tableLog as LogFormat<unknown>, read: () => messages };
  for await (const moved of converted(old, shardCount)) all.push(moved);
  return all;
}

describe('a converted log', () => {
  test('says of each commit whether its aggregate is open, and that it pays nothing', async () => {
    const all = await convert([
      message(1, 'table.1.a', 1, [opened]),
      message(2, 'table.2.b', 1),
      message(3, 'table.1.a', 2),
    ]);
    expect(all.map(({ shard, sequence, bytes }) => [shard, sequence, Commit.decode(bytes).isOpen])).toEqual([
      [1, 1, true],
      [0, 1, false],
      [1, 2, true],
    ]);
    expect(Effects.decode(Commit.decode(all[2]!.bytes).effects!).effects).toEqual([]);
  });

  test.each([
    ['cannot be decoded', Uint8Array.of(255)],
    ['is of no kind', Uint8Array.of()],
  ])('states no effects for an event that %s, and leaves its table open', async (_, bytes) => {
    const [, moved] = await convert([
      message(1, 'table.1.a', 1, [opened]),
      message(2, 'table.1.a', 2, [entryOf(bytes)]),
    ]);
    expect(moved!.isReadable).toBe(false);
    expect(Commit.decode(moved!.bytes)).toMatchObject({ version: 2, effects: undefined, isOpen: true });
  });

  test('keeps a message that is no commit, even on a subject that fits no shard', async () => {
    const bytes = Uint8Array.of(255);
    expect(await convert([{ subject: 'table.32.x', sequence: 1, bytes }])).toMatchObject([
      { subject: 'table.0.32~x', shard: 0, bytes, isReadable: false },
    ]);
  });
});

describe("the wallet's place", () => {
  // Shard 0 has the old commits 1, 3 and 5, and shard 1 has 2 and 4.
  const log = [1, 2, 3, 4, 5].map((at) => message(at, at % 2 ? 'table.0.a' : 'table.1.b', Math.ceil(at / 2)));

  async function placeAfter(old: Place, messages = log, missing = 0, shardCount = 2): Promise<WalletPlace> {
    const place = new WalletPlace(old, shardCount, missing);
    for (const moved of await convert(messages, shardCount)) place.see(moved);
    return place;
  }

  async function markAt(sequence: number): Promise<Mark> {
    return (await placeAfter({ sequence, marks: [] }, log, 0, 1)).inShards()[0]!.marks[0]!;
  }

  const outline = (place: WalletPlace) =>
    place.inShards().map(({ sequence, marks }) => [sequence, marks.map((mark) => mark.sequence)]);

  test("is each shard's last commit at or before the old one, with a mark there", async () => {
    const place = await placeAfter({ sequence: 3, marks: [await markAt(2)] });
    expect(place.loss).toBeUndefined();
    expect(outline(place)).toEqual([
      [2, [2]],
      [1, [1]],
    ]);
  });

  test('is past the end of a shard if the log had lost its tail, and otherwise at the last true mark', async () => {
    const place = await placeAfter({ sequence: 7, marks: [await markAt(2)] });
    expect(place.loss).toContain('ends at 5');
    expect(outline(place)).toEqual([
      [4, [1]],
      [1, [1]],
    ]);
  });

  test('keeps a mark that the log has grown over, whatever later marks say', async () => {
    const replaced = { ...(await markAt(3)), digest: 'another' };
    const place = await placeAfter(
      { sequence: 5, marks: [await markAt(2), replaced, await markAt(5)] },
      log,
      0,
      1,
    );
    expect(place.inShards()).toEqual([
      { sequence: 6, marks: [await markAt(2), { ...replaced, sequence: 6 }] },
    ]);
  });

  test('shows a gap in the old log, which the copy closes', async () => {
    const place = await placeAfter({ sequence: 5, marks: [await markAt(5)] }, log.toSpliced(1, 1), 1);
    expect(place.loss).toContain('lacks 1');
    expect(outline(place)).toEqual([
      [4, [3]],
      [1, [1]],
    ]);
  });
});
