import { NewTable } from '@cardroom/contracts/api';
import { nearName } from './near-name.js';

test.each([
  ['private', 'isPrivate'],
  ['is_private', 'isPrivate'],
  ['BIGBLIND', 'bigBlind'],
  ['smalBlind', 'smallBlind'],
  ['nmae', 'name'],
  ['tableName', 'name'],
  ['minBuyin', 'minBuyIn'],
  ['players', 'maxPlayers'],
  ['max', undefined],
  ['colour', undefined],
  ['', undefined],
])('"%s" is taken to mean %s', (sent, meant) => {
  expect(nearName(sent, Object.keys(NewTable.shape))).toBe(meant);
});
