import { adminPreviewPath, type EditableChapter } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Badge, ButtonAnchor, Cluster, Stack } from '@foothold/ui';
import { useQuery } from '@tanstack/react-query';
import { ExternalLink } from 'lucide-react';
import { useNavigate, useParams } from 'react-router';
import { AdminPage } from '../../shared/admin-page';
import { countOf } from '../../shared/count-of';
import { Loaded } from '../../shared/loaded';
import { BackLink } from '../back-link';
import { ChapterBadges, fileNames } from '../chapter-badges';
import { ConfirmButton } from '../editing/confirm-button';
import { PublishButton } from '../editing/publish-button';
import { VideoPanel } from '../video/video-panel';
import { CaptionsCard } from './captions-card';
import { ChapterForm } from './chapter-form';
import styles from './chapter-page.module.css';
import { AttachmentCard, PdfCard } from './document-cards';

export function ChapterPage() {
  const id = Number(useParams().id);
  const query = useQuery({
    queryKey: ['curriculum', 'chapter', id],
    queryFn: () => api('GET /api/course/admin/chapters/:id', { params: { id } }),
  });

  return (
    <Stack gap={6} className={styles.page}>
      <BackLink />
      <Loaded query={query}>{(chapter) => <ChapterEditor key={id} chapter={chapter} />}</Loaded>
    </Stack>
  );
}

function ChapterEditor({ chapter }: { chapter: EditableChapter }) {
  const { id, title, kind, module, isPublished, hasFile } = chapter;
  const actions = (
    <>
      <ButtonAnchor variant="secondary" href={adminPreviewPath(id)} target="_blank">
        Preview as a learner
        <ExternalLink />
      </ButtonAnchor>
      <PublishButton kind="chapters" item={chapter} disabled={!hasFile} />
    </>
  );

  return (
    <AdminPage eyebrow={module.title} title={title} actions={actions}>
      <Cluster gap={2}>
        {isPublished && <Badge tone="success">Published</Badge>}
        <ChapterBadges chapter={chapter} />
      </Cluster>
      {!hasFile && <Alert>You can publish this chapter once it has its {fileNames[kind]}.</Alert>}
      {isPublished && !module.isPublished && (
        <Alert tone="warning">
          Learners will see this chapter once you publish its module too.
        </Alert>
      )}

      {kind === 'video' ? <VideoPanel chapterId={id} /> : <PdfCard chapter={chapter} />}
      <ChapterForm chapter={chapter} />
      {kind === 'video' && <CaptionsCard chapter={chapter} />}
      <AttachmentCard chapter={chapter} />
      <DeleteChapter chapter={chapter} />
    </AdminPage>
  );
}

function DeleteChapter({ chapter }: { chapter: EditableChapter }) {
  const { id, version, title, learnerCount } = chapter;
  const navigate = useNavigate();
  const progress = learnerCount
    ? `, and the progress of ${countOf(learnerCount, 'learner')} in it`
    : '';

  return (
    <Cluster>
      <ConfirmButton
        variant="danger"
        verb="Delete chapter"
        subject={`“${title}”`}
        consequence={`This deletes its lesson and files for good${progress}. Its questions stay, its discussion moves to the general board, and certificates are not affected. To hide it instead, unpublish it.`}
        action={() =>
          api('DELETE /api/course/admin/chapters/:id', { params: { id }, query: { version } })
        }
        onDone={() => void navigate('/admin/curriculum', { replace: true })}
      />
    </Cluster>
  );
}
