interface Listener {
  onText: (text: string) => void;
  /** Called whenever anything arrives. */
  onActivity: () => void;
}

/** Reads a streamed route: `text` events, and then its usual reply as a `reply` event. */
export async function readEvents(body: ReadableStream<Uint8Array>, listener: Listener) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  let reply: unknown;

  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    listener.onActivity();
    const events = (unfinished + decoder.decode(read.value, { stream: true })).split('\n\n');
    unfinished = events.pop() ?? '';

    for (const event of events) {
      const [, name, data = ''] = /^event: (\w+)\ndata: (.*)$/s.exec(event) ?? [];
      if (name === 'text') listener.onText((JSON.parse(data) as { text: string }).text);
      if (name === 'reply') reply = JSON.parse(data);
    }
  }
  if (reply === undefined) throw new Error('The stream ended before its reply');
  return reply;
}
