import { cpSync } from 'node:fs';
import { populate } from '../population/populate';
import { createScratchFolder } from './scratch';
import { Site } from './site';

const populatedFolders = new Map<number, string>();

/** Filling a database is slow, so each size is made once, and every benchmark gets a copy. */
async function populatedFolder(learnerCount: number): Promise<string> {
  const known = populatedFolders.get(learnerCount);
  if (known) return known;

  const { path } = createScratchFolder();
  const site = await Site.start(path);
  await populate(site.databaseUrl, learnerCount).finally(site.stop);
  populatedFolders.set(learnerCount, path);
  return path;
}

/** Lends a newly started site that has this many learners. */
export async function withSite<Result>(
  learnerCount: number,
  measure: (site: Site) => Promise<Result>,
): Promise<Result> {
  const folder = createScratchFolder();
  try {
    if (learnerCount > 0) {
      cpSync(await populatedFolder(learnerCount), folder.path, { recursive: true });
    }
    const site = await Site.start(folder.path);
    return await measure(site).finally(site.stop);
  } finally {
    folder.remove();
  }
}
