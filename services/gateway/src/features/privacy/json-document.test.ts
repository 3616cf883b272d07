import { jsonDocument } from './json-document.js';

const pagesOf =
  (...pages) =>
  async (cursor = '0') => {
    const items = pages[Number(cursor)];
    if (items instanceof Error) throw items;
    return { items, nextCursor: Number(cursor) + 1 < pages.length ? String(Number(cursor) + 1) : null };
  };

test('pages, empty ones too, make one document', async () => {
  let text = '';
  for await (const part of jsonDocument(
    { a: 1 },
    { none: pagesOf([]), some: pagesOf([], [1, 2], [], ['"']) },
  ))
    text += part;
  expect(JSON.parse(text)).toEqual({ a: 1, none: [], some: [1, 2, '"'] });
});

test('what was written before a failure does not parse', async () => {
  let text = '';
  const write = async () => {
    for await (const part of jsonDocument(
      { a: 1 },
      { first: pagesOf([1]), last: pagesOf([2], new Error('down')) },
    ))
      text += part;
  };
  await expect(write()).rejects.toThrow('down');
  expect(() => JSON.parse(text)).toThrow(SyntaxError);
});

test('a page is fetched only when the one before it has been taken', async () => {
  const pageAt = jest.fn(pagesOf([1], [2], [3]));
  for await (const part of jsonDocument({ a: 1 }, { list: pageAt })) if (part.endsWith('    1')) break;
  expect(pageAt).toHaveBeenCalledTimes(1);
});
