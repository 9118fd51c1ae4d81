import type { Page } from '@playwright/test';
import {
  adoptLogin,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  phone,
  test,
} from './support/fixtures';
import { button } from './support/lesson-page';

const prompt = (page: Page) => page.getByRole('textbox', { name: /^Command/ });
const lastOutput = (page: Page) => page.getByRole('log').locator('> div').last().locator('> div');
const solvedNote = (page: Page) => page.getByRole('heading', { name: /^Solved/ });

async function run(page: Page, line?: string) {
  if (line) await prompt(page).fill(line);
  await button(page, 'Run').click();
  await expect(button(page, 'Run')).not.toHaveAttribute('aria-busy', { timeout: 30_000 });
  return lastOutput(page).allTextContents();
}

/** Runs the last hint's command, which leaves little to decide. */
async function followHints(page: Page) {
  for (const number of [1, 2, 3]) await button(page, `Show hint ${number} of 3`).click();
  await button(page, /^Type in/)
    .last()
    .click();
  return run(page);
}

const column = (index: number) => async (page: Page) =>
  (await followHints(page))[0].split(/[\s=]+/).at(index);

/** How a learner finds each answer, from what the terminal shows alone. */
const investigations = {
  async 'scope-letter'(page: Page) {
    const letter = (await run(page, 'cat letter.txt')).join('\n');
    const [first, last, ...suppliers] = letter.match(/(?<=203\.0\.113\.)\d+/g).map(Number);
    const allowed = (await followHints(page)).find((line) => {
      const host = Number(/203\.0\.113\.(\d+)/.exec(line)?.[1]);
      return host >= first && host <= last && !suppliers.includes(host);
    });
    return allowed.split(' ')[0];
  },
  async 'loose-permissions'(page: Page) {
    const job = (await followHints(page)).find((line) => /^\d.* root /.test(line));
    return (await run(page, `grep Ticket ${job.split(' ').at(-1)}`))[0].split(' ').at(-1);
  },
  async 'dns-leak'(page: Page) {
    await run(page, "grep -v example proxy.log | awk '{print $3}' | cut -d: -f1 > bare.txt");
    return column(2)(page);
  },
  'spoofed-mac': column(0),
  'forced-handshake': column(1),
  'evil-twin': column(0),
  'reverse-shell': column(-1),
};

async function answer(page: Page, text: string) {
  await page.locator('form', { hasText: 'Your answer' }).getByRole('textbox').fill(text);
  await button(page, /^Check my answer/).click();
}

async function logIn(page: Page, username: string) {
  await page.getByLabel('Username').fill(username);
  await button(page, 'Log in').click();
}

async function solveLoginForm(page: Page) {
  await logIn(page, "admin' --");
  await expect(page.getByText('Logged in as admin')).toBeVisible({ timeout: 30_000 });
  await button(page, 'Use as my answer').click();
  await button(page, /^Check my answer/).click();
  await expect(page.getByText("admin' -- with the password x still gets in")).toBeVisible();

  await page
    .getByLabel("The form's query")
    .fill('SELECT username, note FROM users WHERE username = ? AND password = ?');
  await button(page, 'Log in').click();
  await expect(page.getByText('Wrong username or password')).toBeVisible();
  await button(page, /^Check my answer/).click();
}

test('two learners solve every lab, and cannot share an answer', async ({ page, site }) => {
  test.slow();
  let friendsAnswer;

  for (const buyer of [await site.newBuyer(), await site.newBuyer()]) {
    await adoptLogin(page, site, buyer);
    await page.goto('/labs/scope-letter');
    if (friendsAnswer) {
      await answer(page, friendsAnswer);
      await expect(page.getByText('That is not it')).toBeVisible();
    }
    friendsAnswer = undefined;

    for (const [id, investigate] of Object.entries(investigations)) {
      if (id === 'evil-twin') {
        await solveLoginForm(page);
        await expect(solvedNote(page)).toBeFocused();
        await expectAccessible(page);
        await page.getByRole('link', { name: 'Next lab' }).click();
      }
      await expect(page).toHaveURL(`/labs/${id}`);
      const found = await investigate(page);
      friendsAnswer ??= found;
      await answer(page, found);
      await page.getByRole('link', { name: /^(Next lab|All labs)$/ }).click();
      await expect(solvedNote(page)).toBeHidden();
    }

    await page.goto('/dashboard');
    await expect(page.getByText('8 of 8 solved.')).toBeVisible();
  }
});

test('a learner who has not bought the course is given no lab', async ({ site }) => {
  const request = { as: await site.newLearner(), params: { labId: 'dns-leak' } };

  expect((await site.send('GET /api/course/labs/:labId', request)).status).toBe(403);
});

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test('lab code loads only in a lab, and cannot reach the network', async ({ page, site }) => {
    const scripts: string[] = [];
    page.context().on('request', (request) => scripts.push(request.url()));
    await adoptLogin(page, site, await site.newBuyer());

    await page.goto('/dashboard');
    await page.getByRole('link', { name: 'All labs' }).tap();
    await expect(page.getByRole('link', { name: 'Trace the DNS leak' })).toBeVisible();
    await page.goto('/course-content');
    await button(page, 'Chapters').tap();
    const link = page.getByRole('link', { name: /Lab: Read the scope letter/ });
    await expect(link).toBeVisible();

    const codeSoFar = async () => {
      const urls = new Set(scripts.filter((url) => url.endsWith('.js')));
      const bodies = [...urls].map(async (url) => (await fetch(url)).text());
      return (await Promise.all(bodies)).join('');
    };
    const marks = /Tab: complete the word|a lab has no network|sqlite3_prepare/g;
    expect((await codeSoFar()).match(marks)).toBeNull();

    const starting = page.waitForEvent('worker');
    await link.tap();
    const worker = await starting;
    expect(await run(page, 'curl example.com')).toEqual([expect.stringContaining('no network')]);
    expect(new Set((await codeSoFar()).match(marks))).toEqual(
      new Set(['Tab: complete the word', 'a lab has no network']),
    );

    const reachOwnSite = (url) =>
      fetch(url).then(
        () => 'reached',
        () => 'blocked',
      );
    expect(await page.evaluate(reachOwnSite, `${site.url}/healthz`)).toBe('reached');
    // The refusal is reported on the console, where it would count as a fault of the page.
    page.removeAllListeners('console');
    expect(await worker.evaluate(reachOwnSite, `${site.url}/healthz`)).toBe('blocked');
  });

  test('the terminal works by touch, and outlasts a runaway', async ({ page, site }) => {
    await adoptLogin(page, site, await site.newBuyer());
    await page.goto('/labs/loose-permissions');

    await button(page, /^Type in/).tap();
    expect(await run(page)).toContain('/home/user');
    await prompt(page).fill('cd ');
    await button(page, 'Slash').tap();
    await page.keyboard.type('et');
    await button(page, /^Tab/).tap();
    await expect(prompt(page)).toHaveValue('cd /etc/');
    await expect(prompt(page)).toBeFocused();
    await run(page);
    await run(page, 'echo kept > ~/mine');

    await prompt(page).fill('rm ~/mine; sleep 600');
    await button(page, 'Run').tap();
    await button(page, 'Stop').tap();
    await expect(lastOutput(page)).toHaveText(/^Stopped/);
    expect(await run(page, 'pwd; cat ~/mine')).toEqual(['/etc', 'kept']);
    await expect(page.getByRole('status').filter({ hasText: '/etc kept' })).toBeAttached();
    await button(page, 'Earlier command').tap();
    await expect(prompt(page)).toHaveValue('pwd; cat ~/mine');

    await lastOutput(page)
      .last()
      .tap({ position: { x: 10, y: 10 } });
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await button(page, 'Answer').tap();
    await expect(page.getByLabel('Ticket code')).toHaveValue('kept');

    expect(await run(page, 'seq 90000')).toHaveLength(501);

    // What an open keyboard leaves of the screen.
    await prompt(page).tap();
    await page.setViewportSize({ ...phone, height: 330 });
    await expect(prompt(page)).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Stop')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize(phone);

    await button(page, 'Start over').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Start over' }).tap();
    expect(await run(page, 'pwd; ls')).toEqual(['/home/user', 'README.txt']);
  });

  test('a query that never ends can be stopped', async ({ page, site }) => {
    await adoptLogin(page, site, await site.newBuyer());
    await page.goto('/labs/login-form');
    await logIn(page, "o'neil");
    await expect(page.getByText('syntax error')).toBeVisible({ timeout: 30_000 });

    const endless =
      'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM n';
    await logIn(page, `' OR (${endless}) --`);
    await button(page, 'Stop').tap();
    await expect(page.getByText('The query was stopped.')).toBeVisible();

    await button(page, /^Type in/).tap();
    await button(page, 'Log in').tap();
    await expect(page.getByText('Logged in as guest')).toBeVisible({ timeout: 30_000 });
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
});
