/** A column that holds a question's `ChapterLink`, or null when learners cannot see its chapter. */
export const chapterLinkSql = `(
  SELECT json_build_object('id', chapter.id, 'title', chapter.title)
  FROM published_chapters chapter WHERE chapter.id = chapter_id
)`;
