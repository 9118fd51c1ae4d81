import type { AdminQuestion, ListedQuestion, QuestionQuery } from '@foothold/contracts';
import { AppError, queryRows, readPage, type Queryable } from '@foothold/service-kit';
import type { DataSource } from 'typeorm';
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

const withCounts = `questions, LATERAL (${answerCounts}) counts`;

const listings = {
  position: { sql: `SELECT id, position FROM questions`, order: 'position' },
  missed: {
    sql: `SELECT id, position, answers, misses FROM ${withCounts}`,
    order: 'misses::real / nullif(answers, 0) DESC NULLS LAST, answers DESC, position',
  },
};

export async function listQuestions(db: DataSource, { bank, sort, ...query }: QuestionQuery) {
  await findBank(db, bank);
  const { sql, order } = listings[sort];

  return readPage(db, query, {
    sql: `${sql} WHERE bank_id = :bank`,
    parameters: { bank },
    searches: [
      `concat_ws(' ', question, array_to_string(options, ' '), explanation) ILIKE :pattern`,
    ],
    order,
    load: (ids) =>
      queryRows<ListedQuestion>(
        db,
        `SELECT ${listedColumns} FROM ${withCounts} WHERE id = ANY($1)`,
        [ids],
      ),
  });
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
     FROM ${withCounts} WHERE id = $1`,
    [id],
  );
  if (!question) throw new AppError('QUESTION_NOT_FOUND');
  return question;
}
