import { QueryProvider } from '@foothold/query';
import { refusal, renderPage, serveApi } from '@foothold/testing/web';
import { screen } from '@testing-library/react';
import QuestionsSection from '../questions-section';

const readRoute = 'GET /api/course/admin/questions/:id';
const saveRoute = 'PUT /api/course/admin/questions/:id';

const question = {
  id: 'ssh',
  bank: 'final',
  revision: '00000000-0000-4000-8000-000000000001',
  question: 'Which port?',
  options: ['21', '22', '80'],
  correctAnswer: '22',
  explanation: '',
  chapterId: null,
  answerCount: 0,
  missCount: 0,
  choiceCounts: [0, 0, 0],
};
const theirs = {
  ...question,
  revision: '00000000-0000-4000-8000-000000000002',
  question: 'Theirs?',
};

async function openEditor(replies) {
  const server = serveApi({
    'GET /api/course/admin/question-banks': {
      items: [{ id: 'final', title: 'Final exam', module: null, questionCount: 1 }],
      chapters: [],
      correctionCount: 0,
    },
    [readRoute]: question,
    ...replies,
  });
  const page = (
    <QueryProvider>
      <QuestionsSection />
    </QueryProvider>
  );
  const { user } = renderPage(page, { at: '/final/edit/ssh', as: { role: 'admin' } });
  const field = await screen.findByRole('textbox', { name: 'Question' });
  const press = async (name) => user.click(await screen.findByRole('button', { name }));
  return { ...server, user, field, press };
}

it('keeps the mark on its option when another is removed, and asks for one when it is', async () => {
  const { press, callsTo } = await openEditor({ [saveRoute]: question });
  await press('Remove option A');
  await press('Save question');
  await screen.findByText('Saved.');

  await press('Remove option B');
  await press('Save question');

  expect(await screen.findByText('Mark which option is right.')).toBeVisible();
  expect(callsTo(saveRoute)).toMatchObject([
    { body: { options: ['22', '80'], correctAnswer: '22' } },
  ]);
});

describe('when someone else has saved first', () => {
  async function collide() {
    const editor = await openEditor({ [saveRoute]: refusal('QUESTION_CHANGED') });
    editor.replies[readRoute] = theirs;
    await editor.user.type(editor.field, ' Mine');
    await editor.press('Save question');
    await screen.findByText('Someone else saved this while you were editing');
    return editor;
  }

  it('shows both versions, and replaces theirs only when told to', async () => {
    const { field, press, replies, callsTo } = await collide();
    expect(field).toHaveValue('Which port? Mine');
    expect(screen.getByText('Theirs?')).toBeVisible();

    replies[saveRoute] = theirs;
    await press('Save my changes');
    await screen.findByText('Saved.');

    expect(callsTo(saveRoute)).toMatchObject([
      { body: { revision: question.revision } },
      { body: { revision: theirs.revision, question: 'Which port? Mine' } },
    ]);
  });

  it('can carry on from their version', async () => {
    const { field, press } = await collide();
    await press('Discard my changes');

    expect(field).toHaveValue('Theirs?');
    expect(screen.getByRole('button', { name: 'Save question' })).toBeVisible();
  });
});
