import type { ListedTrack } from '@foothold/contracts';
import { api } from '@foothold/session';
import { FormDialog } from '../../shared/forms/form-dialog';
import { useUnsavedWarning } from '../../shared/forms/use-unsaved-warning';
import { FieldConflict } from '../editing/field-conflict';
import { SummaryField } from '../editing/summary-field';
import { TitleField } from '../editing/title-field';
import { useSharedForm } from '../editing/use-shared-form';

const labels = { title: 'Title', summary: 'Summary' };

/** Without a track, it adds one. */
export function TrackDialog({ track, onClose }: { track?: ListedTrack; onClose: () => void }) {
  const { title = '', summary = '', version = 1 } = track ?? {};
  const { form, conflict, submit, change } = useSharedForm({
    latest: { version, values: { title, summary } },
    async save(values, version) {
      const body = { ...values, version };
      if (track) return api('PUT /api/course/admin/tracks/:id', { params: { id: track.id }, body });
      await api('POST /api/course/admin/tracks', { body });
      return { version };
    },
    onSaved: onClose,
  });
  useUnsavedWarning(form.formState.isDirty);

  return (
    <FormDialog
      title={track ? 'Edit track' : 'Add a track'}
      submitLabel={track ? 'Save' : 'Add track'}
      change={change}
      onSubmit={submit}
      onClose={onClose}
    >
      <TitleField control={form.control} />
      <SummaryField label={labels.summary} {...form.register('summary')} />
      {conflict && <FieldConflict conflict={conflict} labels={labels} />}
    </FormDialog>
  );
}
