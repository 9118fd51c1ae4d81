import { setTimeout as sleep } from 'node:timers/promises';
import { SiteClient } from '../support/site-client';
import type { Traffic } from './traffic';

type Request = Parameters<SiteClient['send']>;

export interface Answer {
  attemptId: string;
  questionId: string;
  optionId: string;
}

export const answerRoute = 'PUT /api/course/exam/attempts/:id/answers/:questionId';

const patienceMs = 180_000;
const longestPauseMs = 2000;

/** One learner's browser: it tries again through an outage, and notes what the site confirmed. */
export class PatientClient extends SiteClient {
  readonly acknowledgedAnswers: Answer[] = [];
  readonly login = { token: '', userId: '', cookies: [] as string[] };

  constructor(
    url: string,
    private readonly traffic: Traffic,
    private readonly signal: AbortSignal,
  ) {
    super(url, '');
  }

  /** Repeats `find` until it gives something. */
  async until<Found>(what: string, find: () => Promise<Found | undefined | false>) {
    const deadline = Date.now() + patienceMs;
    for (let pause = 200; Date.now() < deadline; pause = Math.min(pause * 1.5, longestPauseMs)) {
      const found = await find();
      if (found) return found;
      await sleep(pause);
      this.signal.throwIfAborted();
    }
    throw new Error(`gave up waiting for ${what}`);
  }

  override async send(...request: Request) {
    const [key, input] = request;
    const response = await this.until(key, async () => {
      const reply = await this.traffic.record(key, () => super.send(...request));
      if (reply?.status === 401 && input?.as) return this.renewToken();
      return reply && reply.status < 500 && reply;
    });

    if (key === answerRoute && response.ok) {
      const { questionId, optionId } = await response.clone().json();
      this.acknowledgedAnswers.push({ attemptId: String(input.params.id), questionId, optionId });
    }
    return response;
  }

  /** As `call`, but a refusal with one of these codes is no failure, and gives nothing. */
  async callOr(codes: string[], ...request: Request) {
    const response = await this.send(...request);
    const body = await response.json();
    if (response.ok) return body;
    if (!codes.includes(body.code)) throw new Error(`${request[0]}: ${JSON.stringify(body)}`);
  }

  async fetchVideoStart(videoUrl: string) {
    const send = () => fetch(new URL(videoUrl, this.url), { headers: { range: 'bytes=0-65535' } });
    await this.until('the video', async () => {
      return (await this.traffic.record('GET /api/course/media', send))?.status === 206;
    });
  }

  private async renewToken() {
    Object.assign(this.login, await this.renew(this.login).catch(() => ({})));
    return undefined;
  }
}
