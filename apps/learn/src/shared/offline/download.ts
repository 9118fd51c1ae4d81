export interface DownloadOptions {
  signal: AbortSignal;
  onBytes: (count: number) => void;
}

const longestSilenceMs = 60_000;

/** Counts a file's bytes as they stream past, so a long video is never held in memory. */
export async function download(url: string, { signal, onBytes }: DownloadOptions) {
  // A slow download may take as long as it needs. Only a silent one is given up.
  const stopping = new AbortController();
  let silence: ReturnType<typeof setTimeout> | undefined;
  function awaitMoreBytes() {
    clearTimeout(silence);
    silence = setTimeout(() => stopping.abort(), longestSilenceMs);
  }
  signal.throwIfAborted();
  signal.addEventListener('abort', () => stopping.abort());
  awaitMoreBytes();

  const response = await fetch(url, { signal: stopping.signal, cache: 'no-store' });
  if (response.status !== 200 || !response.body) throw new Error('The download was refused');

  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      awaitMoreBytes();
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
    flush: () => clearTimeout(silence),
  });
  const headers = { 'content-type': response.headers.get('content-type') ?? '' };
  return new Response(response.body.pipeThrough(counter), { headers });
}
