import { messageOf } from '@foothold/api-client';
import { formatVideoTime, type CurrentVideo } from '@foothold/contracts';
import { api } from '@foothold/session';
import { Alert, Badge, Button, Cluster, Stack, Text } from '@foothold/ui';
import { useChange } from '../../shared/use-change';
import styles from './video-panel.module.css';

interface VideoPreviewProps {
  chapterId: number;
  video: CurrentVideo;
  canConvert: boolean;
}

export function VideoPreview({ chapterId, video, canConvert }: VideoPreviewProps) {
  const { fileName, videoUrl, posterUrl, durationSeconds, qualities } = video;
  const isAsUploaded = fileName !== null && qualities.length === 0;

  return (
    <Stack gap={3}>
      {/* eslint-disable-next-line jsx-a11y/media-has-caption -- captions have a card of their own */}
      <video
        controls
        preload="metadata"
        aria-label="The chapter's video"
        src={videoUrl}
        poster={posterUrl}
        className={styles.picture}
      />
      <Cluster gap={2}>
        <Text size="sm">
          {fileName ?? 'The starter video'} · {formatVideoTime(durationSeconds)}
        </Text>
        <Cluster gap={2}>
          {qualities.map((quality, index) => (
            <Badge key={index}>{quality}p</Badge>
          ))}
          {isAsUploaded && <Badge tone="warning">Not converted</Badge>}
        </Cluster>
      </Cluster>
      {isAsUploaded && canConvert && <ConvertOffer chapterId={chapterId} />}
    </Stack>
  );
}

function ConvertOffer({ chapterId }: { chapterId: number }) {
  const convert = useChange(() =>
    api('POST /api/course/admin/chapters/:id/video/convert', { params: { id: chapterId } }),
  );
  const action = (
    <Button size="sm" pending={convert.isPending} onClick={() => convert.mutate()}>
      Convert now
    </Button>
  );

  return (
    <Alert tone={convert.error ? 'danger' : 'info'} action={action}>
      {convert.error
        ? messageOf(convert.error)
        : 'The server now has ffmpeg, so this video can have smaller sizes and a poster.'}
    </Alert>
  );
}
