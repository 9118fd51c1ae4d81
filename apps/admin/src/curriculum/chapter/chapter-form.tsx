import { messageOf } from '@foothold/api-client';
import { curriculumLimits, type ChapterFields, type EditableChapter } from '@foothold/contracts';
import { api } from '@foothold/session';
import {
  Alert,
  Button,
  Card,
  Checkbox,
  Cluster,
  RadioCards,
  Stack,
  Text,
  TextArea,
  TextField,
} from '@foothold/ui';
import type { UseFormReturn } from 'react-hook-form';
import { MarkdownField } from '../../shared/markdown-field';
import { ConflictNotice } from '../editing/conflict-notice';
import { TitleField } from '../editing/title-field';
import { useSharedForm } from '../editing/use-shared-form';
import {
  availabilities,
  describeChoice,
  fieldsOf,
  labels,
  lessonRules,
  readingRules,
} from './chapter-fields';

export function ChapterForm({ chapter }: { chapter: EditableChapter }) {
  const { form, conflict, submit, change, isSaved } = useSharedForm({
    latest: { version: chapter.version, values: fieldsOf(chapter) },
    save: (values, version) =>
      api('PUT /api/course/admin/chapters/:id', {
        params: { id: chapter.id },
        body: { ...values, version },
      }),
  });
  const { control, register, formState } = form;

  return (
    <Card>
      <form aria-label="Lesson" noValidate onSubmit={submit}>
        <Stack gap={5}>
          <h2>Lesson</h2>
          <TitleField control={control} />
          <TextArea
            label={labels.description}
            hint="A sentence or two, shown under the title."
            rows={3}
            maxLength={curriculumLimits.summaryLength}
            {...register('description')}
          />
          <RadioCards
            label={labels.availability}
            direction="row"
            options={availabilities}
            {...register('availability')}
          />
          {chapter.kind === 'pdf' && <PdfFields form={form} />}
          <MarkdownField
            control={control}
            name="lessonEn"
            label={labels.lessonEn}
            lang="en"
            rules={lessonRules}
          />
          <MarkdownField
            control={control}
            name="lessonHi"
            label={labels.lessonHi}
            hint="Leave this empty, and learners who choose Hindi get the English."
            lang="hi"
            rules={lessonRules}
          />

          {conflict && (
            <ConflictNotice conflict={conflict} labels={labels} describe={describeChoice} />
          )}
          {change.error && <Alert tone="danger">{messageOf(change.error)}</Alert>}
          {!conflict && (
            <Cluster justify="end">
              <Text role="status" size="sm" tone={isSaved ? 'accent' : 'muted'}>
                {isSaved && 'Saved.'}
                {formState.isDirty && 'Not saved yet.'}
              </Text>
              <Button
                type="submit"
                variant={formState.isDirty ? 'primary' : 'secondary'}
                pending={change.isPending}
              >
                Save lesson
              </Button>
            </Cluster>
          )}
        </Stack>
      </form>
    </Card>
  );
}

function PdfFields({ form: { register, formState } }: { form: UseFormReturn<ChapterFields> }) {
  return (
    <>
      <TextField
        label={labels.readingMinutes}
        inputMode="numeric"
        error={formState.errors.readingMinutes?.message}
        {...register('readingMinutes', readingRules)}
      />
      <Checkbox
        label={labels.isPublicGuide}
        hint="Anyone can download it at /pdf-guide without paying. One chapter at a time can be the free guide."
        {...register('isPublicGuide')}
      />
    </>
  );
}
