import type { TutorQuestion } from '@foothold/contracts';
import type { CourseToolkit } from '../../settings';
import type { Findings, Search } from './build-search';
import { readCourse, readCourseVersion } from './read-course';
import { readVocabulary } from './read-vocabulary';

export type CourseSearch = (asked: TutorQuestion) => Promise<Findings>;

/**
 * Each question asks the database whether the course has changed. So an edit reaches every replica
 * at once, and a chapter is never quoted after it has been withdrawn.
 */
export async function openCourseSearch({ db, settings }: CourseToolkit): Promise<CourseSearch> {
  const vocabulary = await readVocabulary(settings.CONTENT_DIR);
  let built: { version: string; search: Promise<Search> } | undefined;

  async function build() {
    // The index and its dictionaries take memory, so they wait for the first question.
    const { buildSearch } = await import('./build-search');
    return buildSearch(await readCourse(db), vocabulary);
  }

  return async (asked) => {
    const version = await readCourseVersion(db);
    if (built?.version !== version) built = { version, search: build() };

    const search = await built.search.catch((error: unknown) => {
      built = undefined;
      throw error;
    });
    return search(asked);
  };
}
