import { languages, type Lesson } from '@foothold/contracts';
import { personalCacheName, session } from '@foothold/session';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { download, type DownloadOptions } from './download';

const fileFields = ['videoUrl', 'pdfUrl', 'posterUrl', 'attachmentUrl'] as const;

// A download may outlast the page that began it, and that page's query client.
const readers = new Set<() => Promise<unknown>>();
const refreshReaders = () => Promise.all([...readers].map((refresh) => refresh()));

export const canSaveLessons = () => 'caches' in window;

/** Entries go by chapter, because a signed URL expires. */
const addressOf = (chapterId: number, part: string) =>
  `/saved/${session.userId()}/${chapterId}/${part}`;

export async function saveLesson(lesson: Lesson, options: DownloadOptions) {
  const cache = await caches.open(personalCacheName);
  try {
    for (const field of fileFields) {
      const url = lesson[field];
      if (url) await cache.put(addressOf(lesson.id, field), await download(url, options));
    }
    // This entry is what marks the chapter as saved, so it comes last.
    await cache.put(addressOf(lesson.id, 'lesson'), new Response(JSON.stringify(lesson)));
  } catch (error) {
    await removeSavedLesson(lesson.id);
    throw error;
  }
  await refreshReaders();
}

export async function removeSavedLesson(chapterId: number) {
  const cache = await caches.open(personalCacheName);
  for (const part of ['lesson', ...fileFields]) await cache.delete(addressOf(chapterId, part));
  await refreshReaders();
}

async function findSaved(chapterId: number, part: string) {
  if (!canSaveLessons()) return undefined;
  // A browser that blocks storage refuses even to look.
  return caches.match(addressOf(chapterId, part)).catch(() => undefined);
}

/** The saved chapter, with its files at `blob:` URLs, which `releaseLesson` gives up. */
export async function readSavedLesson(chapterId: number): Promise<Lesson | undefined> {
  const entry = await findSaved(chapterId, 'lesson');
  if (!entry) return undefined;

  const lesson = { ...((await entry.json()) as Lesson), playlistUrl: undefined };
  for (const field of fileFields) {
    const file = await findSaved(chapterId, field);
    lesson[field] = file && URL.createObjectURL(await file.blob());
  }
  return lesson;
}

export async function differsFromSaved(lesson: Lesson): Promise<boolean> {
  const entry = await findSaved(lesson.id, 'lesson');
  return !!entry && contentOf((await entry.json()) as Lesson) !== contentOf(lesson);
}

function contentOf(lesson: Lesson) {
  // A signed URL changes by the hour, but its folder and name change only with the file.
  const files = fileFields.map((field) => lesson[field]?.split('/').slice(-2));
  const texts = languages.map((language) => [lesson.html[language], lesson.captions[language]]);
  return JSON.stringify([lesson.description, files, texts]);
}

export function releaseLesson(lesson: Lesson) {
  for (const field of fileFields) {
    const url = lesson[field];
    if (url?.startsWith('blob:')) URL.revokeObjectURL(url);
  }
}

async function listSavedChapterIds(): Promise<number[]> {
  if (!canSaveLessons() || !(await caches.has(personalCacheName))) return [];

  const entries = await (await caches.open(personalCacheName)).keys();
  const pattern = new RegExp(`/saved/${session.userId()}/(\\d+)/lesson$`);
  return entries.map(({ url }) => Number(pattern.exec(url)?.[1])).filter(Boolean);
}

export function useSavedChapterIds(): number[] {
  const { data, refetch } = useQuery({ queryKey: ['saved-lessons'], queryFn: listSavedChapterIds });

  useEffect(() => {
    readers.add(refetch);
    return () => void readers.delete(refetch);
  }, [refetch]);

  return data ?? [];
}
