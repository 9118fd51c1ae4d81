import {
  attachmentEndings,
  curriculumLimits,
  type EditableChapter,
  type StoredDocument,
} from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Card, formatSize, Stack, Text } from '@foothold/ui';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../editing/confirm-button';
import { ItemRow } from '../editing/item-row';
import { UploadField } from './upload-field';

const acceptedAttachments = Object.values(attachmentEndings)
  .flat()
  .map((ending) => `.${ending}`)
  .join();

export function PdfCard({ chapter: { id, pdf, isPublicGuide } }: { chapter: EditableChapter }) {
  return (
    <Card>
      <Stack>
        <h2>PDF</h2>
        {pdf && <DocumentRow document={pdf} />}
        {isPublicGuide && (
          <Alert>This is the free guide, so anyone can download the PDF that you put here.</Alert>
        )}
        <UploadField
          label={pdf ? 'Replace the PDF' : 'Upload the PDF'}
          hint="Learners open it in a new tab."
          accept=".pdf"
          maxBytes={curriculumLimits.documentBytes}
          current={pdf}
          send={(upload) =>
            api('PUT /api/course/admin/chapters/:id/pdf', { params: { id }, ...upload })
          }
        />
      </Stack>
    </Card>
  );
}

export function AttachmentCard({ chapter: { id, attachment } }: { chapter: EditableChapter }) {
  const params = { id };
  return (
    <Card>
      <Stack>
        <h2>Attachment</h2>
        {attachment && (
          <DocumentRow document={attachment}>
            <ConfirmButton
              size="sm"
              verb="Remove"
              subject={attachment.name}
              consequence="Learners can no longer download it, and you cannot get it back."
              action={() =>
                api('DELETE /api/course/admin/chapters/:id/attachment', {
                  params,
                  query: { seenRevision: attachment.revision },
                })
              }
            />
          </DocumentRow>
        )}
        <UploadField
          label={attachment ? 'Replace the attachment' : 'Upload an attachment'}
          hint="A script, notes, a PDF, a picture or a packet capture. Put several files in one ZIP."
          accept={acceptedAttachments}
          maxBytes={curriculumLimits.documentBytes}
          current={attachment}
          send={(upload) =>
            api('PUT /api/course/admin/chapters/:id/attachment', { params, ...upload })
          }
        />
      </Stack>
    </Card>
  );
}

function DocumentRow({ document, children }: { document: StoredDocument; children?: ReactNode }) {
  const { url, name, bytes } = document;
  return (
    <ItemRow actions={children}>
      <a href={url} download={name}>
        {name}
      </a>
      <Text size="xs" tone="muted" mono>
        {formatSize(bytes)}
      </Text>
    </ItemRow>
  );
}
