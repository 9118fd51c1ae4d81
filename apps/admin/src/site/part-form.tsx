import { hasErrorCode } from '@foothold/api-client';
import type { EditableSite, SitePartName, SiteParts } from '@foothold/contracts';
import { api } from '@foothold/session';
import { useEffect, useState, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { ConflictNotice } from '../shared/forms/conflict-notice';
import { SaveBar } from '../shared/forms/save-bar';
import { Panel } from '../shared/layout/panel';
import { DiscardButton } from './discard-button';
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

  useEffect(() => {
    if (isOvertaken && !isDirty) onReopen();
  }, [isOvertaken, isDirty, onReopen]);

  const isExplained = isOvertaken && hasErrorCode(saving.error, 'SITE_CHANGED');
  const conflict = isOvertaken && isDirty && (
    <ConflictNotice onSaveMine={saveOver(latest.version)} onTakeTheirs={onReopen}>
      <p>Saving replaces all of their version. To compare, open this page in another tab.</p>
    </ConflictNotice>
  );

  return (
    <FormProvider {...form}>
      <form aria-label={title} noValidate onSubmit={saveOver(base.version)}>
        <Panel title={title} description={description}>
          {children}
          <SaveBar
            isDirty={isDirty}
            change={{ ...saving, error: isExplained ? null : saving.error }}
            saved="Saved. Visitors see it within a minute."
            conflict={conflict}
          >
            {isDirty && <DiscardButton onDiscard={onReopen} />}
          </SaveBar>
        </Panel>
      </form>
    </FormProvider>
  );
}
