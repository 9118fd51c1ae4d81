import { followSignatures } from './follow-signatures';

it('takes up a renewed signature, but never the folder of a video that replaced this one', () => {
  let newest = '/media/1/first/video-a/master.m3u8';
  const signed = followSignatures(() => newest);
  const segment = 'https://site.test/media/1/first/video-a/720p.mp4';

  newest = '/media/2/second/video-a/master.m3u8';
  expect(signed(segment)).toBe('/media/2/second/video-a/720p.mp4');

  newest = '/media/3/third/video-b/master.m3u8';
  expect(signed(segment)).toBe('/media/2/second/video-a/720p.mp4');
});
