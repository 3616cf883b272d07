import { bytesOf } from './bytes.js';
import { Commit } from './gen/cardroom/log/v1/log.js';

const commit = (commandId: string, commandDigest = 1) => ({
  ...Commit.decode(new Uint8Array()),
  commandId,
  commandDigest,
});

test('neither a later message nor a failed one changes the bytes of another', () => {
  const first = bytesOf(Commit, commit('first, and the longest'));
  expect(() => bytesOf(Commit, commit('bad', -1))).toThrow();
  const last = bytesOf(Commit, commit('last'));
  expect([first, last]).toEqual(
    ['first, and the longest', 'last'].map((id) => Commit.encode(commit(id)).finish()),
  );
});
