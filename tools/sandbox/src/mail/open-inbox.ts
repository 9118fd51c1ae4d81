import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SandboxSettings } from '../settings';
import type { ReceivedMail } from './parse-mail';

const keptMails = 1000;

/** The latest mails, newest first. Each has a file, so a new one never rewrites the others' PDFs. */
export function openInbox({ DATA_DIR }: SandboxSettings) {
  const folder = join(DATA_DIR, 'sandbox', 'mail');
  const fileOf = (number: number) => join(folder, `${number}.json`);
  mkdirSync(folder, { recursive: true });

  const numbers = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => Number.parseInt(name))
    .sort((one, other) => other - one);
  const mails = numbers.map(
    (number) => JSON.parse(readFileSync(fileOf(number), 'utf8')) as ReceivedMail,
  );
  let newest = numbers[0] ?? 0;

  function add(mail: ReceivedMail) {
    const file = fileOf(++newest);
    writeFileSync(`${file}.new`, JSON.stringify(mail));
    renameSync(`${file}.new`, file);
    rmSync(fileOf(newest - keptMails), { force: true });

    mails.unshift(mail);
    mails.splice(keptMails);
  }
  return { mails, add };
}
