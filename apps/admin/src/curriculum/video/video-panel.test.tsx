import { QueryProvider } from '@foothold/query';
import { refusal, renderPage, serveApi } from '@foothold/testing/web';
import { screen } from '@testing-library/react';
import { VideoPanel } from './video-panel';

const read = 'GET /api/course/admin/chapters/:id/video';
const asUploaded = {
  fileName: 'nmap.mp4',
  videoUrl: '/nmap.mp4',
  durationSeconds: 92,
  qualities: [],
  hindiAudio: null,
};
const upload = {
  kind: 'video',
  fileName: 'nmap.mov',
  size: 1000,
  receivedBytes: 1000,
  state: 'converting',
  convertedPercent: 40,
  problem: null,
  canRetry: false,
};

function open(video, replies = {}) {
  const server = serveApi({
    [read]: { hasFfmpeg: true, current: null, upload: null, ...video },
    ...replies,
  });
  const panel = (
    <QueryProvider>
      <VideoPanel chapterId={3} />
    </QueryProvider>
  );
  return { ...server, ...renderPage(panel, { as: { role: 'admin' } }) };
}

it('says what is missing without ffmpeg, and offers nothing that needs it', async () => {
  open({ hasFfmpeg: false, current: asUploaded });

  expect(await screen.findByText('The server has no ffmpeg')).toBeVisible();
  expect(screen.getByText('nmap.mp4 · 01:32')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Convert now' })).toBeNull();
  expect(screen.queryByLabelText('Upload Hindi audio')).toBeNull();
});

it('tries a failed conversion again, and shows its progress beside the old video', async () => {
  const failed = { ...upload, state: 'failed', problem: 'The disk is full.', canRetry: true };
  const { user, replies } = open(
    { current: asUploaded, upload: failed },
    { 'POST /api/course/admin/chapters/:id/video/upload/retry': { success: true } },
  );
  expect(await screen.findByRole('alert')).toHaveTextContent('The disk is full.');

  replies[read] = { hasFfmpeg: true, current: asUploaded, upload };
  await user.click(screen.getByRole('button', { name: 'Try again' }));

  expect(await screen.findByRole('progressbar', { name: 'Converting nmap.mov' })).toHaveValue(40);
  expect(screen.getByLabelText('The chapter’s video')).toHaveAttribute('src', '/nmap.mp4');
  expect(screen.queryByLabelText('Replace the video')).toBeNull();
});

it('asks before replacing a video, and shows why the server refused the file', async () => {
  const start = 'POST /api/course/admin/chapters/:id/video/upload';
  const { user, callsTo } = open({ current: asUploaded }, { [start]: refusal('DISK_TOO_FULL') });

  await user.upload(await screen.findByLabelText('Replace the video'), new File(['x'], 'new.mov'));
  expect(callsTo(start)).toEqual([]);
  await user.click(screen.getByRole('button', { name: 'Upload and replace' }));

  expect(await screen.findByText(/too little free disk space/)).toBeVisible();
});
