import { api } from '@foothold/session';
import { Alert, Select } from '@foothold/ui';
import { useState } from 'react';
import { useSharedChange } from '../../shared/actions/use-shared-change';
import { FormDialog } from '../../shared/forms/form-dialog';
import type { ChapterInCourse } from './chapter-row';

export function MoveChapterDialog(props: ChapterInCourse & { onClose: () => void }) {
  const { chapter, module, modules, onClose } = props;
  const [moduleId, setModuleId] = useState(module.id);
  const [chosenId, setChosenId] = useState<number>();

  const target = modules.find(({ id }) => id === moduleId) ?? module;
  const others = target.chapters.filter(({ id }) => id !== chapter.id);
  const beforeId = others.find(({ id }) => id === chosenId)?.id ?? null;

  const change = useSharedChange(
    () =>
      api('POST /api/course/admin/chapters/:id/move', {
        params: { id: chapter.id },
        body: { moduleId: target.id, beforeId },
      }),
    { onDone: onClose },
  );

  return (
    <FormDialog
      title={`Move “${chapter.title}”`}
      description="Learners keep their progress in it."
      submitLabel="Move chapter"
      change={change}
      onClose={onClose}
      onSubmit={(event) => {
        event.preventDefault();
        change.mutate();
      }}
    >
      <Select
        label="Module"
        value={target.id}
        onChange={(event) => setModuleId(Number(event.target.value))}
      >
        {modules.map(({ id, title }, index) => (
          <option key={id} value={id}>
            {index + 1}. {title}
          </option>
        ))}
      </Select>
      <Select
        label="Place"
        value={beforeId ?? ''}
        onChange={(event) => setChosenId(Number(event.target.value))}
      >
        {others.map(({ id, title }) => (
          <option key={id} value={id}>
            Before “{title}”
          </option>
        ))}
        <option value="">At the end</option>
      </Select>
      {chapter.isPublished && module.isPublished !== target.isPublished && (
        <Alert tone="warning">
          {target.isPublished
            ? 'That module is published, so learners will see this chapter at once.'
            : 'That module is a draft, so learners will stop seeing this chapter.'}
        </Alert>
      )}
    </FormDialog>
  );
}
