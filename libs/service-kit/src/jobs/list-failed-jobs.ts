import {
  messageKinds,
  messages,
  taskKinds,
  type FailedJob,
  type FeedItem,
  type FeedQuery,
  type JobKind,
  type MessageContract,
} from '@foothold/contracts';
import { queryRows, type Queryable } from '../database/query-rows';
import { readFeed } from '../database/read-feed';
import { containing } from '../database/search';
import { explainFailure, wordsOf } from '../explain-failure';

interface JobRow extends FeedItem {
  name: string;
  payload: string | null;
  failures: number;
  error: string;
}

const kinds: Record<string, JobKind | undefined> = { ...messageKinds, ...taskKinds };

const secretNames = Object.entries<MessageContract>(messages)
  .filter(([, { holdsSecret }]) => holdsSecret)
  .map(([name]) => name);

/** The fields of a payload that tell one job from another of its kind. */
const namingFields = ['to', 'email', 'subject', 'certId'];

export function kindOf(name: string): JobKind {
  return kinds[name] ?? { title: name, effect: 'Its work is not done.' };
}

export async function listFailedJobs(db: Queryable, query: FeedQuery) {
  const search = query.search.toLowerCase();
  const namesThatMatch = Object.keys(kinds).filter((name) =>
    kindOf(name).title.toLowerCase().includes(search),
  );
  const { items, hasMore } = await readFeed<JobRow>(
    db,
    query,
    // A payload begins with what names it, and may end with a whole PDF.
    `SELECT * FROM failed_jobs WHERE $1 = '%%' OR name = ANY ($2)
       OR name <> ALL ($3) AND concat(error, ' ', left(payload, 400)) ILIKE $1`,
    [containing(search), namesThatMatch, secretNames],
  );
  const [all] = await queryRows<{ count: number }>(db, `SELECT count(*) FROM failed_jobs`);
  return { items: items.map(describeJob), hasMore, total: all?.count ?? 0 };
}

function describeJob(row: JobRow): FailedJob {
  const { id, at, name, payload, failures, error } = row;
  const { title, effect, canGiveUp = false } = kindOf(name);
  const isSecret = secretNames.includes(name);
  return {
    id,
    at,
    title,
    effect,
    failures,
    canGiveUp,
    about: isSecret || payload === null ? '' : aboutOf(payload),
    cause: explainFailure(error),
    error: isSecret ? null : wordsOf(error),
  };
}

function aboutOf(payload: string): string {
  const fields = JSON.parse(payload) as Record<string, unknown>;
  return namingFields
    .map((field) => fields[field])
    .filter((value) => typeof value === 'string')
    .join(' · ');
}
