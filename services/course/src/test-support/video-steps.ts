import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findFfmpeg } from '@foothold/machine';
import { createScratchFolder, eventually, makeAdmin } from '@foothold/testing';
import type { Course } from './start-course';

export const picture = (seconds = 2, size = '160x90') =>
  `-f lavfi -i testsrc2=duration=${seconds}:size=${size}:rate=10`;
export const tone = (seconds = 2) => `-f lavfi -i sine=duration=${seconds}`;
export const playableMp4 = `${picture()} ${tone()} -c:v libx264 -pix_fmt yuv420p -c:a aac`;

/** What the owner does to the video of one chapter, and what a buyer then gets. */
export function videoSteps(course: Course, id: number) {
  const admin = makeAdmin();
  const asAdmin = { as: admin, params: { id } };
  const tusHeaders = { authorization: `Bearer ${admin.token}`, 'tus-resumable': '1.0.0' };
  const patchHeaders = (offset: number) => ({
    ...tusHeaders,
    'content-type': 'application/offset+octet-stream',
    'upload-offset': String(offset),
  });

  const call = (key, body?) => course.call(key, { ...asAdmin, body });
  const read = async () => (await call('GET /api/course/admin/chapters/:id/video')).json();
  const start = (file) =>
    call('POST /api/course/admin/chapters/:id/video/upload', {
      kind: 'video',
      fileName: 'lesson.mp4',
      lastModified: 1,
      ...file,
    });

  /** tus writes to the raw response, which `inject` does not imitate closely enough. */
  async function overHttp(path: string) {
    const { app } = course.service;
    if (!app.server.listening) await app.listen({ host: '127.0.0.1', port: 0 });
    return app.listeningOrigin + path;
  }

  const patch = async (url: string, offset: number, body: Buffer) =>
    fetch(await overHttp(url), { method: 'PATCH', headers: patchHeaders(offset), body });

  async function offsetOf(url: string) {
    const reply = await fetch(await overHttp(url), { method: 'HEAD', headers: tusHeaders });
    return Number(reply.headers.get('upload-offset'));
  }

  async function send(file: string | Buffer, kind = 'video') {
    const bytes = typeof file === 'string' ? readFileSync(file) : file;
    const fileName = typeof file === 'string' ? basename(file) : 'lesson.mp4';
    const { uploadUrl } = (await start({ kind, fileName, size: bytes.length })).json();
    expect((await patch(uploadUrl, 0, bytes)).status).toBe(204);
  }

  /** The chapter's video, once its upload has been used or has failed. */
  const outcome = () =>
    eventually(async () => {
      const video = await read();
      expect(video.upload?.state ?? 'failed').toBe('failed');
      return video;
    }, 55_000);

  async function upload(file: string | Buffer, kind?: string) {
    await send(file, kind);
    return outcome();
  }

  async function openAsBuyer() {
    const as = await course.makeBuyer();
    return (await course.call('GET /api/course/chapters/:id', { as, params: { id } })).json();
  }

  const download = (url: string) => course.service.app.inject(url);

  /** The streams of a served file, as ffprobe sees them. */
  async function inspect(url: string) {
    const path = join(createScratchFolder(), 'served');
    writeFileSync(path, (await download(url)).rawPayload);
    const args = ['-loglevel', 'error', '-of', 'json', '-show_streams', '-show_format', path];
    const report = execFileSync(findFfmpeg().ffprobe, args, { encoding: 'utf8' });
    return { path, ...JSON.parse(report) };
  }

  return {
    call,
    read,
    start,
    overHttp,
    patch,
    patchHeaders,
    offsetOf,
    send,
    outcome,
    upload,
    openAsBuyer,
    download,
    inspect,
  };
}

/** Another file in the folder of a signed address. */
export const beside = (url: string, name: string) => url.replace(/[^/]+$/, name);
