import type { ChapterKind } from '@foothold/contracts';
import { AppError, queryRows, type Queryable } from '@foothold/service-kit';

export interface Chapter {
  id: number;
  title: string;
  description: string;
  kind: ChapterKind;
  durationSeconds: number;
  isFreePreview: boolean;
  fileKey: string;
  posterKey: string | null;
  playlistKey: string | null;
  attachmentKey: string | null;
}

/** A chapter that can be opened: a draft is not found, and a locked one is refused. */
export async function findChapter(db: Queryable, id: number): Promise<Chapter> {
  const [chapter] = await queryRows<Chapter & { isLocked: boolean }>(
    db,
    `SELECT id, title, description, kind, duration_seconds AS "durationSeconds",
            is_free_preview AS "isFreePreview", is_locked AS "isLocked",
            file_key AS "fileKey", poster_key AS "posterKey",
            playlist_key AS "playlistKey", attachment_key AS "attachmentKey"
     FROM published_chapters WHERE id = $1`,
    [id],
  );
  if (!chapter) throw new AppError('CHAPTER_NOT_FOUND');
  if (chapter.isLocked) throw new AppError('CHAPTER_LOCKED');
  return chapter;
}
