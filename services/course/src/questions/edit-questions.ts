import { randomUUID } from 'node:crypto';
import type { AdminQuestion, QuestionFields } from '@foothold/contracts';
import { AppError } from '@foothold/service-kit';
import type { DataSource, EntityManager } from 'typeorm';
import { changeBank, requireRoom } from './banks';
import { readQuestion } from './read-questions';
import {
  identityOf,
  readBankQuestions,
  storeQuestions,
  type StoredQuestion,
} from './stored-questions';

export function createQuestion(db: DataSource, bankId: string, fields: QuestionFields) {
  return changeBank(db, bankId, (tx, bank) => {
    requireRoom(bank, 1);
    return storeUnlessRepeated(tx, bankId, { ...fields, id: randomUUID() });
  });
}

export function updateQuestion(
  db: DataSource,
  id: string,
  { revision, ...fields }: QuestionFields & { revision: string },
) {
  return changeQuestion(db, id, (tx, current) => {
    if (current.revision !== revision) throw new AppError('QUESTION_CHANGED');
    return storeUnlessRepeated(tx, current.bank, { ...fields, id });
  });
}

/** Attempts keep their own copy of it, so no score changes. */
export async function deleteQuestion(db: DataSource, id: string) {
  await changeQuestion(db, id, (tx) => tx.query(`DELETE FROM questions WHERE id = $1`, [id]));
}

/** Swaps a question with its neighbour. At either end, nothing happens. */
export async function moveQuestion(db: DataSource, id: string, direction: 'up' | 'down') {
  await changeQuestion(db, id, (tx) =>
    tx.query(
      `WITH pair AS (
         SELECT other.id, other.position FROM questions moved JOIN questions other USING (bank_id)
         WHERE moved.id = $1 AND (other.position - moved.position) * $2 >= 0
         ORDER BY other.position * $2 LIMIT 2
       )
       UPDATE questions SET position = pair.position FROM pair
       WHERE questions.id IN (SELECT id FROM pair) AND questions.id <> pair.id`,
      [id, direction === 'up' ? -1 : 1],
    ),
  );
}

async function changeQuestion<Result>(
  db: DataSource,
  id: string,
  change: (tx: EntityManager, current: AdminQuestion) => Promise<Result>,
) {
  const { bank } = await readQuestion(db, id);
  // Read again once it is this change's turn.
  return changeBank(db, bank, async (tx) => change(tx, await readQuestion(tx, id)));
}

async function storeUnlessRepeated(tx: EntityManager, bankId: string, question: StoredQuestion) {
  const identity = identityOf(question);
  const others = (await readBankQuestions(tx, bankId)).filter(({ id }) => id !== question.id);
  if (others.some((other) => identityOf(other) === identity)) throw new AppError('QUESTION_EXISTS');

  await storeQuestions(tx, bankId, [question]);
  return readQuestion(tx, question.id);
}
