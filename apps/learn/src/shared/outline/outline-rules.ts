import { completionShare, type Outline, type OutlineChapter } from '@foothold/contracts';
import type { Progress } from '../offline/unsent-progress';

export const chaptersOf = ({ modules }: Outline) => modules.flatMap(({ chapters }) => chapters);

export const chapterPath = ({ id }: { id: number }) => `/course-content?chapter=${id}`;

export const countCompleted = (chapters: OutlineChapter[]) =>
  chapters.filter(({ completed }) => completed).length;

function isFinishedAt(chapter: OutlineChapter, seconds: number) {
  return chapter.kind === 'pdf' || seconds >= chapter.durationSeconds * completionShare;
}

/** Where Continue Learning leads: the video left part-way, else the next unfinished chapter. */
export function chapterToContinue(outline: Outline): OutlineChapter | undefined {
  const open = chaptersOf(outline).filter(({ locked }) => !locked);
  const lastAt = open.findIndex(({ id }) => id === outline.lastChapterId);
  const last = open[lastAt];
  if (last && !isFinishedAt(last, last.positionSeconds)) return last;

  const onwards = [...open.slice(lastAt + 1), ...open];
  return onwards.find(({ completed }) => !completed) ?? open[0];
}

/** A video that was watched to its end starts again. */
export function secondToContinue({ positionSeconds, durationSeconds }: OutlineChapter): number {
  return positionSeconds < durationSeconds - 2 ? positionSeconds : 0;
}

/** The outline as the server will give it once it has heard of this progress. */
export function withProgress(outline: Outline, progress: Progress): Outline {
  const { chapterId, positionSeconds, furthestSeconds } = progress;

  function update(chapter: OutlineChapter) {
    if (chapter.id !== chapterId) return chapter;
    const completed = chapter.completed || isFinishedAt(chapter, furthestSeconds);
    return { ...chapter, positionSeconds, completed };
  }

  const modules = outline.modules.map((module) => {
    const chapters = module.chapters.map(update);
    return { ...module, chapters, completed: chapters.every(({ completed }) => completed) };
  });
  return { modules, lastChapterId: chapterId };
}
