import { basename } from 'node:path';
import type { Language, Lesson } from '@foothold/contracts';
import { queryRows, type FileStore, type Queryable } from '@foothold/service-kit';
import { requirePurchase } from '../access/access-copy';
import { findChapter } from '../curriculum/find-chapter';
import { signedUrl } from '../media/signed-urls';
import { saveProgress } from '../progress/save-progress';
import { renderMarkdown } from '../render-markdown';
import type { CourseToolkit } from '../settings';
import { parseCaptions } from './parse-captions';

export async function openChapter(
  toolkit: CourseToolkit,
  { userId, chapterId }: { userId: string; chapterId: number },
): Promise<Lesson> {
  const { db, files } = toolkit;
  const chapter = await findChapter(db, chapterId);
  const { kind, fileKey, posterKey, playlistKey, attachmentKey } = chapter;

  if (!chapter.isFreePreview) await requirePurchase(toolkit, userId);
  if (kind === 'pdf') await saveProgress(toolkit, { userId, chapter, positionSeconds: 0 });

  const urlOf = (key: string | null) => (key ? signedUrl(toolkit, key) : undefined);
  return {
    id: chapter.id,
    title: chapter.title,
    description: chapter.description,
    [kind === 'pdf' ? 'pdfUrl' : 'videoUrl']: urlOf(fileKey),
    playlistUrl: urlOf(playlistKey),
    posterUrl: urlOf(posterKey),
    attachmentUrl: urlOf(attachmentKey),
    attachmentName: attachmentKey ? basename(attachmentKey) : undefined,
    downloadBytes: await totalSize(files, [fileKey, posterKey, attachmentKey]),
    positionSeconds: await readPosition(db, userId, chapterId),
    ...(await readTexts(db, chapterId)),
  };
}

async function totalSize(files: FileStore, keys: (string | null)[]) {
  const sizes = await Promise.all(
    keys.filter((key) => key !== null).map((key) => files.sizeOf(key)),
  );
  return sizes.reduce<number>((total, size = 0) => total + size, 0);
}

async function readPosition(db: Queryable, userId: string, chapterId: number) {
  const [progress] = await queryRows<{ seconds: number }>(
    db,
    `SELECT position_seconds AS seconds FROM progress WHERE user_id = $1 AND chapter_id = $2`,
    [userId, chapterId],
  );
  return progress?.seconds ?? 0;
}

interface TextRow {
  language: Language;
  lesson: string | null;
  captions: string | null;
}

async function readTexts(db: Queryable, chapterId: number) {
  const rows = await queryRows<TextRow>(
    db,
    `SELECT language, lesson, captions FROM chapter_texts WHERE chapter_id = $1`,
    [chapterId],
  );

  const texts: Pick<Lesson, 'html' | 'captions'> = { html: {}, captions: {} };
  for (const { language, lesson, captions } of rows) {
    if (lesson) texts.html[language] = renderMarkdown(lesson);
    if (captions) texts.captions[language] = parseCaptions(captions);
  }
  return texts;
}
