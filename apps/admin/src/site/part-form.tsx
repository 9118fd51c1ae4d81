import { hasErrorCode, messageOf } from '@foothold/api-client';
import type { EditableSite, SitePartName, SiteParts } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Button, Cluster, ConfirmDialog, Stack, Text } from '@foothold/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { useUnsavedWarning } from '../shared/use-unsaved-warning';
import { OvertakenNotice } from './overtaken-notice';
import { Panel } from './panel';
import styles from './site.module.css';
import { useSiteChange } from './site-query';

export type PartValues = SiteParts[SitePartName];

interface PartFormProps {
  site: EditableSite;
  name: SitePartName;
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

/** A part as JSON, trimmed and without its blank fields: the form in which it is saved. */
const tidy = (values: unknown) =>
  JSON.stringify(values, (_key, value: unknown) =>
    typeof value === 'string' ? value.trim() || undefined : value,
  );

/** Edits one part of the site. Its fields find the form through context. */
export function PartForm(props: PartFormProps) {
  const [opening, setOpening] = useState(0);
  return <OpenPart key={opening} {...props} onReopen={() => setOpening(opening + 1)} />;
}

function OpenPart(props: PartFormProps & { onReopen: () => void }) {
  const { site, name, title, description, children, onReopen } = props;
  const latest = { version: site.versions[name], json: tidy(site.parts[name]) };
  const [base, setBase] = useState(latest);
  const [isDiscarding, setDiscarding] = useState(false);
  const form = useForm<PartValues>({ defaultValues: site.parts[name] });
  const json = tidy(useWatch({ control: form.control }));

  const saving = useSiteChange(async (draft: typeof base) => {
    const body = { version: draft.version, content: JSON.parse(draft.json) as never };
    const saved = await api(`PUT /api/course/admin/site/${name}`, { body });
    setBase({ version: saved.versions[name], json: draft.json });
    return saved;
  });
  const saveOver = (version: number) => form.handleSubmit(() => saving.mutate({ version, json }));

  const isDirty = json !== base.json;
  const isOvertaken = latest.version > base.version && !saving.isPending;
  useUnsavedWarning(isDirty);
  useEffect(() => {
    if (isOvertaken && !isDirty) onReopen();
  }, [isOvertaken, isDirty, onReopen]);

  const isExplained = isOvertaken && hasErrorCode(saving.error, 'SITE_CHANGED');
  return (
    <FormProvider {...form}>
      <form aria-label={title} noValidate onSubmit={saveOver(base.version)}>
        <Panel title={title} description={description}>
          {children}
          <Stack gap={3} className={styles.saveBar} data-unsaved={isDirty}>
            {isOvertaken && isDirty && (
              <OvertakenNotice onKeepTheirs={onReopen} onKeepMine={saveOver(latest.version)} />
            )}
            {saving.error && !isExplained && <Alert tone="danger">{messageOf(saving.error)}</Alert>}
            <Cluster justify="end">
              <Text role="status" size="sm" tone="muted">
                {saving.isSuccess && !isDirty && 'Saved. Visitors see it within a minute.'}
              </Text>
              {isDirty && (
                <Button variant="ghost" onClick={() => setDiscarding(true)}>
                  Discard changes
                </Button>
              )}
              <Button
                type="submit"
                variant={isDirty ? 'primary' : 'secondary'}
                pending={saving.isPending}
              >
                Save
              </Button>
            </Cluster>
          </Stack>
        </Panel>
      </form>
      <ConfirmDialog
        open={isDiscarding}
        title="Discard your changes?"
        description="The form goes back to what was last saved."
        confirmLabel="Discard"
        tone="danger"
        onConfirm={onReopen}
        onClose={() => setDiscarding(false)}
      />
    </FormProvider>
  );
}
