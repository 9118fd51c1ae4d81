import { openFileStore } from './open-file-store';

it('refuses half of the S3 settings, rather than fall back to the disk', async () => {
  await expect(openFileStore('course', { S3_BUCKET: 'foothold' })).rejects.toThrow(
    'S3_ENDPOINT is missing; S3_ACCESS_KEY_ID is missing; S3_SECRET_ACCESS_KEY is missing.',
  );
});
