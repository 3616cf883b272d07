import { withdrawUnstarted } from './unstarted-entries.js';

test('unstarted entries are taken back from every page, and no others', async () => {
  const entry = (tournamentId: string, tournamentStatus = 'registering') => ({
    tournamentId,
    tournamentStatus,
  });
  const pages = {
    first: { items: [entry('a'), entry('b', 'running')], nextCursor: 'second' },
    second: { items: [entry('c')], nextCursor: null },
  };
  const withdrawn: string[] = [];
  const seating = {
    ask: (_: unknown, { cursor = 'first' }: { cursor?: keyof typeof pages }) =>
      Promise.resolve(pages[cursor]),
    command: ({ params }: { params: { id: string } }) => Promise.resolve(withdrawn.push(params.id)),
  };
  await withdrawUnstarted(seating as never, 'ann');
  expect(withdrawn).toEqual(['a', 'c']);
});
