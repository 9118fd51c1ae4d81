export interface DownloadOptions {
  signal: AbortSignal;
  onBytes: (count: number) => void;
}

/** Counts a file's bytes as they stream past, so a long video is never held in memory. */
export async function download(url: string, { signal, onBytes }: DownloadOptions) {
  const response = await fetch(url, { signal, cache: 'no-store' });
  if (response.status !== 200 || !response.body) throw new Error('The download was refused');

  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const headers = { 'content-type': response.headers.get('content-type') ?? '' };
  return new Response(response.body.pipeThrough(counter), { headers });
}
