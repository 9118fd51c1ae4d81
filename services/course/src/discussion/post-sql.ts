/** Who wrote a post, as other members see them. The name arrives from auth a moment after sign-up. */
export const authorOf = (post: string) => `
  CASE WHEN ${post}.state = 'shown' THEN json_build_object(
    'name', coalesce((SELECT name FROM learners WHERE user_id = ${post}.author_id), 'A learner'),
    'isInstructor', ${post}.is_by_instructor
  ) END`;

/** A post's place in its topic, counted from 1. */
export const positionOf = (post: string) => `(
  SELECT count(*) FROM posts earlier
  WHERE earlier.thread_id = ${post}.thread_id AND earlier.sequence <= ${post}.sequence
)`;
