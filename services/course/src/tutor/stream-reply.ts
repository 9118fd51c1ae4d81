import type { FastifyReply } from 'fastify';

// Well inside the 15 s after which the browser takes silence for a lost connection.
const heartbeatMs = 5000;

/** Sends a `text` event for each piece as it is written, and then the whole as a `reply` event. */
export async function streamReply<Reply>(
  reply: FastifyReply,
  produce: (onText: (text: string) => void) => Promise<Reply>,
): Promise<Reply> {
  const { raw } = reply;

  // The stream opens with its first event, so an earlier failure is still a plain `{code, message}`.
  function write(lines: string) {
    if (!raw.headersSent) {
      reply.hijack();
      raw.writeHead(200, {
        'content-type': 'text/event-stream; charset=utf-8',
        // These ask a proxy in front of the gateway neither to compress nor to buffer.
        'cache-control': 'no-store, no-transform',
        'x-accel-buffering': 'no',
      });
    }
    raw.write(`${lines}\n\n`);
  }
  const send = (event: string, data: unknown) =>
    write(`event: ${event}\ndata: ${JSON.stringify(data)}`);

  const heartbeat = setInterval(() => write(': waiting'), heartbeatMs);
  try {
    const whole = await produce((text) => send('text', { text }));
    send('reply', whole);
    return whole;
  } finally {
    clearInterval(heartbeat);
    if (raw.headersSent) raw.end();
  }
}
