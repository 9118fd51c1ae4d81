import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { programs, requireProgram } from '@foothold/machine';
import { z } from 'zod';
import { createScratchFolder } from '../site/scratch';

export interface LoadRequest {
  method: string;
  path: string;
  token?: string;
  body?: object;
}

const totals = z.object({
  requests: z.number(),
  seconds: z.number(),
  p99Ms: z.number(),
  errors: z.number(),
});
export type Totals = z.infer<typeof totals>;

const script = 'bench/src/throughput/requests.lua';
const options = ['--threads=1', '--connections=8', '--duration=5s', `--script=${script}`];

function asLine({ method, path, token = '', body }: LoadRequest) {
  return [method, path, token, body ? JSON.stringify(body) : ''].join('\t');
}

/** Sends the requests in turn, as fast as they are answered. Any failure spoils the run. */
export async function runWrk(url: string, requests: LoadRequest[]): Promise<Totals> {
  const wrk = await requireProgram(programs.wrk);
  const folder = createScratchFolder();
  const file = join(folder.path, 'requests.tsv');
  writeFileSync(file, requests.map(asLine).join('\n'));

  const { stdout } = await promisify(execFile)(wrk, [...options, url, '--', file]).finally(
    folder.remove,
  );
  const result = totals.parse(JSON.parse(stdout.slice(stdout.indexOf('{'))));
  if (result.errors > 0) throw new Error(`${result.errors} requests failed:\n${stdout}`);
  return result;
}
