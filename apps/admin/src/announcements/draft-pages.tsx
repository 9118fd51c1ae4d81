import { useState } from 'react';
import { AdminPage } from '../shared/admin-page';
import { Loaded } from '../shared/loaded';
import { DraftForm } from './draft-form';
import { useAnnouncement } from './use-announcement';
import { linkToList } from './wording';

export function NewDraftPage() {
  const [id] = useState(() => crypto.randomUUID());
  return (
    <AdminPage eyebrow={linkToList} title="New announcement">
      <DraftForm id={id} version={0} audience="learners" subject="" markdown="" />
    </AdminPage>
  );
}

export function EditDraftPage() {
  const query = useAnnouncement();
  return (
    <AdminPage eyebrow={linkToList} title="Edit announcement">
      <Loaded query={query}>{(draft) => <DraftForm {...draft} />}</Loaded>
    </AdminPage>
  );
}
