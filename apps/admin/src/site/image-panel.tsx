import { messageOf } from '@foothold/api-client';
import {
  maxSiteImageBytes,
  siteImageUrl,
  type EditableSite,
  type SiteImageKind,
} from '@foothold/contracts';
import { api } from '@foothold/session';
import { Button, Cluster, ConfirmDialog, FileField, Loading } from '@foothold/ui';
import { useState } from 'react';
import { Panel } from './panel';
import styles from './site.module.css';
import { useSiteChange } from './site-query';

interface ImagePanelProps {
  site: EditableSite;
  kind: SiteImageKind;
  title: string;
  description: string;
}

const maxMegabytes = maxSiteImageBytes / 1e6;

export function ImagePanel({ site, kind, ...heading }: ImagePanelProps) {
  const [isRemoving, setRemoving] = useState(false);
  const [isTooLarge, setTooLarge] = useState(false);
  const query = { replaces: site.images[kind] };
  const url = siteImageUrl(site.images[kind], 'print.png');

  const upload = useSiteChange((body: File) =>
    api(`PUT /api/course/admin/site/${kind}`, { query, body, timeoutMs: 120_000 }),
  );
  const removal = useSiteChange(() => api(`DELETE /api/course/admin/site/${kind}`, { query }));

  function choose(file: File) {
    const fits = file.size <= maxSiteImageBytes;
    setTooLarge(!fits);
    if (fits) upload.mutate(file);
  }

  const failure = upload.error && messageOf(upload.error);
  return (
    <Panel {...heading}>
      {url && (
        <Cluster>
          <img src={url} alt={`Your ${kind}`} className={styles[kind]} />
          <Button variant="secondary" size="sm" onClick={() => setRemoving(true)}>
            Remove the {kind}
          </Button>
        </Cluster>
      )}
      <FileField
        label={url ? `Replace the ${kind}` : `Upload a ${kind}`}
        hint={`PNG, JPEG, WebP, GIF or SVG, up to ${maxMegabytes} MB. It is used as soon as it is uploaded.`}
        accept="image/png,image/jpeg,image/webp,image/gif,image/svg+xml"
        disabled={upload.isPending}
        error={isTooLarge ? `That file is over ${maxMegabytes} MB.` : failure}
        onFile={choose}
      />
      {upload.isPending && <Loading label="Uploading…" />}
      <ConfirmDialog
        open={isRemoving}
        title={`Remove the ${kind}?`}
        description="Documents that were already issued keep it."
        confirmLabel="Remove"
        tone="danger"
        pending={removal.isPending}
        error={removal.error && messageOf(removal.error)}
        onConfirm={() => removal.mutate(undefined, { onSuccess: () => setRemoving(false) })}
        onClose={() => setRemoving(false)}
      />
    </Panel>
  );
}
