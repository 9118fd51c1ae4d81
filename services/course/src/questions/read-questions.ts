import type { AdminQuestion, ListedQuestion, QuestionQuery } from '@foothold/contracts';
import {
  AppError,
  containing,
  pageCountOf,
  queryRows,
  rowsOfPage,
  type Queryable,
} from '@foothold/service-kit';
import { findBank } from './banks';
import { questionColumns } from './stored-questions';

/** Over every wording of a question. One that a learner never reached is not a miss. */
const answerCounts = `
  SELECT coalesce(sum(times), 0) AS answers,
         coalesce(sum(times) FILTER (WHERE chosen_option <> asked.correct_option), 0) AS misses
  FROM asked_questions asked JOIN answer_tallies USING (revision)
  WHERE question_id = questions.id AND chosen_option IS NOT NULL`;

const listedColumns = `${questionColumns}, bank_id AS bank, revision,
  answers AS "answerCount", misses AS "missCount"`;

const orders = {
  position: 'position',
  missed: 'misses::real / nullif(answers, 0) DESC NULLS LAST, answers DESC, position',
};

export async function listQuestions(db: Queryable, { bank, search, page, sort }: QuestionQuery) {
  await findBank(db, bank);
  const { skip, take } = rowsOfPage(page);
  const matches = `bank_id = $1 AND concat_ws(' ', question, array_to_string(options, ' '), explanation) ILIKE $2`;

  const items = await queryRows<ListedQuestion>(
    db,
    `SELECT ${listedColumns} FROM questions, LATERAL (${answerCounts}) counts
     WHERE ${matches} ORDER BY ${orders[sort]} OFFSET $3 LIMIT $4`,
    [bank, containing(search), skip, take],
  );
  const [found] = await queryRows<{ count: number }>(
    db,
    `SELECT count(*) FROM questions WHERE ${matches}`,
    [bank, containing(search)],
  );
  return { items, pageCount: pageCountOf(found?.count ?? 0) };
}

export async function readQuestion(db: Queryable, id: string): Promise<AdminQuestion> {
  const [question] = await queryRows<AdminQuestion>(
    db,
    `SELECT ${listedColumns}, ARRAY(
       SELECT (SELECT coalesce(sum(times), 0)::integer
               FROM asked_questions asked JOIN answer_tallies USING (revision)
               WHERE question_id = $1 AND asked.options[chosen_option] = option)
       FROM unnest(options) option
     ) AS "choiceCounts"
     FROM questions, LATERAL (${answerCounts}) counts WHERE id = $1`,
    [id],
  );
  if (!question) throw new AppError('QUESTION_NOT_FOUND');
  return question;
}
