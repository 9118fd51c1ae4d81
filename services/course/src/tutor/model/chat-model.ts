import { tutorRules } from '@foothold/contracts';
import OpenAI, { APIConnectionError, APIError } from 'openai';
import type { CourseSettings } from '../../settings';
import { ModelFailure } from './model-failure';
import type { Message } from './write-prompt';

export interface Listener {
  /** Aborted when the learner has stopped waiting. */
  signal: AbortSignal;
  onText?: (text: string) => void;
}

/** Resolves with the whole answer, or throws a `ModelFailure`. */
export type ChatModel = (messages: Message[], listener: Listener) => Promise<string>;

// Enough for a model that reasons before it writes.
const maxTokens = 2000;
// A caller who gets no stream must be answered before the gateway gives up, at 60 s.
const deadlinesMs = { streamed: 180_000, whole: 50_000 };

export function openChatModel(settings: CourseSettings, model: string, baseURL: string): ChatModel {
  const client = new OpenAI({
    baseURL,
    // Local servers ignore the key, but the client insists on one.
    apiKey: settings.TUTOR_MODEL_KEY ?? 'none',
    organization: null,
    project: null,
    maxRetries: 0,
    logLevel: 'off',
  });
  // Ollama reads only `max_tokens`, which OpenAI's newer models refuse.
  let limit: object = { max_tokens: maxTokens };

  async function request(messages: Message[], signal: AbortSignal) {
    const send = () =>
      client.chat.completions.create({ model, messages, stream: true, ...limit }, { signal });
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof APIError && error.param === 'max_tokens')) throw error;
      limit = { max_completion_tokens: maxTokens };
      return send();
    }
  }

  return async (messages, { signal, onText }) => {
    const patience = new AbortController();
    const giveUp = () => patience.abort();
    const silence = setTimeout(giveUp, settings.TUTOR_TIMEOUT_MS);
    const deadline = setTimeout(giveUp, onText ? deadlinesMs.streamed : deadlinesMs.whole);

    try {
      const chunks = await request(messages, AbortSignal.any([signal, patience.signal]));
      return await readAnswer(chunks, { onChunk: () => silence.refresh(), onText });
    } catch (error) {
      throw patience.signal.aborted ? new ModelFailure('It took too long.') : explain(error);
    } finally {
      clearTimeout(silence);
      clearTimeout(deadline);
    }
  };
}

async function readAnswer(
  chunks: AsyncIterable<OpenAI.ChatCompletionChunk>,
  { onChunk, onText }: Pick<Listener, 'onText'> & { onChunk: () => void },
): Promise<string> {
  const { maxAnswerLength } = tutorRules;
  let answer = '';

  for await (const { choices } of chunks) {
    onChunk();
    const text = (choices[0]?.delta.content ?? '').slice(0, maxAnswerLength - 1 - answer.length);
    answer += text;
    if (text) onText?.(text);

    const ending = answer.length >= maxAnswerLength - 1 ? 'length' : choices[0]?.finish_reason;
    if (!ending) continue;
    if (ending === 'content_filter') throw new ModelFailure('Its filter stopped the answer.');
    if (!answer.trim()) throw new ModelFailure('Its answer was empty.');
    return ending === 'length' ? `${answer}…` : answer;
  }
  // The client takes a connection that simply closes for a finished one.
  throw new ModelFailure('It stopped in the middle of an answer.');
}

function explain(error: unknown): ModelFailure {
  if (error instanceof ModelFailure) return error;
  if (error instanceof APIConnectionError) {
    return new ModelFailure('It could not be reached.', false);
  }
  if (!(error instanceof APIError && error.status)) {
    return new ModelFailure('Its answer broke off.');
  }

  const refusals: Record<string, string> = {
    401: 'It refused the key.',
    404: 'It has no such model, or the address is wrong.',
    429: 'The account has run out of credit, or is asking too often.',
  };
  const status = String(error.status);
  return new ModelFailure(refusals[status] ?? `It answered with error ${status}.`, false);
}
