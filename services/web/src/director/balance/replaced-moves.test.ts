import { replacedIn } from './replaced-moves.js';

const move = (playerId: string, id = playerId, toSeat = 1) => ({
  ...{ id, playerId, fromTableId: 'one', fromSeat: 2, toTableId: 'two', toSeat },
});
const [ann, bo, cy] = [move('Ann'), move('Bo'), move('Cy')];

test.each([
  ['another player takes the card', [ann], [bo], [], ['Ann']],
  ['the player is sent to another seat', [ann], [move('Ann', 'again', 4)], [], ['Ann']],
  ['another director takes the one above', [ann, bo], [bo], [], ['Ann']],
  ['an answer has the rest made anew', [ann, bo], [cy], ['Ann'], ['Bo']],
])('a suggestion has changed when %s', (_, before, after, answered, formers) => {
  expect(replacedIn(before, after, answered).map(([, former]) => former.playerId)).toEqual(formers);
});

test.each([
  ['it is the first', [], [ann], []],
  ['it is made again as it was', [ann], [move('Ann', 'again')], []],
  ['this director takes the one above', [ann, bo], [bo, cy], ['Ann']],
])('a suggestion has not changed when %s', (_, before, after, answered) => {
  expect(replacedIn(before, after, answered)).toEqual([]);
});
