import { resolve } from 'node:path';
import { readDocuments } from './documents';

let documents;
beforeAll(async () => {
  documents = await readDocuments(resolve(__dirname, '../../../docs/api'));
});

it('breaks no caller of the committed routes and messages', () => {
  expect(documents.flatMap(({ breaks }) => breaks)).toEqual([]);
});

it('has committed documents that `npm run api-docs` would not change', () => {
  expect(documents.filter(({ isCurrent }) => !isCurrent).map(({ path }) => path)).toEqual([]);
});
