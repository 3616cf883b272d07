import { batched } from './batched.js';

function reader() {
  const queries: string[][] = [];
  const read = batched(
    async (keys) => {
      queries.push(keys);
      if (keys.includes('bad')) throw new Error('Postgres is down');
      return keys.filter((key) => key !== 'empty').flatMap((key) => [1, 2].map((row) => ({ key, row })));
    },
    ({ key }) => key,
  );
  return { queries, read };
}

test('a crowd shares one query, and each gets the rows of their own key', async () => {
  const { queries, read } = reader();
  const answers = await Promise.all(
    Array.from({ length: 3000 }, (_, at) => read(['a', 'b', 'empty'][at % 3]!)),
  );
  expect(queries).toEqual([['a', 'b', 'empty']]);
  expect(answers.slice(0, 3).map((rows) => rows.map(({ key, row }) => key + row))).toEqual([
    ['a1', 'a2'],
    ['b1', 'b2'],
    [],
  ]);
});

test('a query has at most 200 keys', async () => {
  const { queries, read } = reader();
  await Promise.all(Array.from({ length: 450 }, (_, at) => read(String(at))));
  expect(queries.map((keys) => keys.length)).toEqual([200, 200, 50]);
});

test('a question that comes once a query has begun gets a query of its own, even after a failure', async () => {
  const { queries, read } = reader();
  await expect(read('bad')).rejects.toThrow('Postgres is down');
  await read('a');
  await read('a');
  expect(queries).toEqual([['bad'], ['a'], ['a']]);
});
