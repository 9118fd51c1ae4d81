import { writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { readDocuments } from './documents';

async function rewriteDocuments() {
  const documents = await readDocuments('docs/api');
  const breaks = documents.flatMap((document) => document.breaks);
  for (const what of breaks) console.error(what);

  if (breaks.length > 0 && !process.argv.includes('--allow-breaking')) {
    console.error('These changes would break callers, so nothing was written.');
    process.exitCode = 1;
    return;
  }
  for (const { path, json } of documents) {
    writeFileSync(path, await format(json, { parser: 'json', printWidth: 200 }));
  }
}

void rewriteDocuments();
