import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { queryRows, type Check } from '@foothold/service-kit';
import { examFile } from '../questions/question-files';
import type { CourseToolkit } from '../settings';
import { readContent } from '../starter/read-content';
import { readYaml } from '../starter/read-yaml';

export function lessonsCheck({ db }: CourseToolkit): Check {
  return {
    title: 'Sample lessons',
    fix: 'Upload your own video or PDF for each chapter and edit its lesson, or unpublish the chapters that you do not want. You may also keep them.',
    links: [{ label: 'Curriculum', to: '/admin/curriculum' }],
    async run() {
      const [{ published = 0, files = 0, texts = 0 } = {}] = await queryRows<
        Partial<Record<'published' | 'files' | 'texts', number>>
      >(
        db,
        `SELECT count(*) AS published,
                count(*) FILTER (WHERE file_key LIKE 'starter-%') AS files,
                count(*) FILTER (WHERE is_starter_text) AS texts
         FROM published_chapters`,
      );
      if (published === 0) {
        const finding = 'No chapter is published, so a buyer would get nothing.';
        return { status: 'problem', finding, fix: 'Publish a chapter, and its module.' };
      }
      if (files + texts === 0) {
        return { status: 'ok', finding: 'Every published chapter is your own.' };
      }
      return {
        status: 'warning',
        finding: `The sample video or PDF is still in ${files} of ${published} published chapters, and the sample lesson in ${texts}.`,
      };
    },
  };
}

export function examQuestionsCheck({ db, settings }: CourseToolkit): Check {
  return {
    title: 'Sample exam questions',
    fix: 'Anyone with a copy of this software has their answers. Write or import questions of your own, and delete or reword the samples.',
    links: [{ label: 'Questions', to: '/admin/questions' }],
    async run() {
      const [{ total = 0, samples = 0 } = {}] = await queryRows<
        Partial<Record<'total' | 'samples', number>>
      >(
        db,
        `SELECT count(*) AS total, count(*) FILTER (WHERE question = ANY ($1)) AS samples
         FROM questions WHERE bank_id = 'final'`,
        [await readSampleQuestions(settings.CONTENT_DIR)],
      );
      if (total === 0) {
        const finding = 'The final exam has no questions, so nobody can earn a certificate.';
        return { status: 'problem', finding, fix: 'Write or import some.' };
      }
      return samples === 0
        ? { status: 'ok', finding: 'Every question of the final exam is your own.' }
        : {
            status: 'warning',
            finding: `Samples make up ${samples} of the final exam's ${total} questions.`,
          };
    },
  };
}

async function readSampleQuestions(contentFolder: string): Promise<string[]> {
  if (!existsSync(contentFolder)) return [];
  const { modules } = await readContent(contentFolder);
  const paths = modules.map(({ folder }) => join(folder, 'exam.yaml')).filter(existsSync);
  const files = await Promise.all(paths.map((path) => readYaml(path, examFile)));
  return files.flatMap(({ questions }) => questions.map(({ question }) => question));
}
