import { budgets, recordDownloads, weightOf } from '@foothold/page-weight';
import { chromium, type Browser, type Page } from '@playwright/test';
import { uploadVideo } from '../actions/upload-video';
import type { Figure } from '../benchmark';
import { learnerAt } from '../population/learner-at';
import type { Site } from '../site/site';
import { chromiumFlags } from './chromium-flags';

// The chapter with the most beside its video: commands to copy, a script and a lab.
const chapterId = 9;
const chapterVideo = 'content/modules/05-wi-fi-security/09-monitor-mode-and-handshakes/video.mp4';

type Open = (page: Page, url: string, site: Site) => Promise<void>;

const openLanding: Open = async (page, url) => {
  await page.goto(url);
  await page.getByRole('button', { name: 'Subscribe', disabled: false }).waitFor();
};

const openLesson: Open = async (page, url, site) => {
  const { id, sessionSecret } = learnerAt(1);
  const name = `foothold_session_${new URL(site.url).port}`;
  await page.context().addCookies([{ name, value: sessionSecret, url }]);
  await page.addInitScript(`localStorage.userId = '${id}'`);
  await page.goto(`${url}/course-content?chapter=${chapterId}`);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
};

const openStreamedLesson: Open = async (page, url, site) => {
  await Promise.all([page.waitForRequest(/master\.m3u8/), openLesson(page, url, site)]);
};

function weigherFor(site: Site, browser: Browser) {
  return async (name: string, budget: number, open: Open): Promise<Figure> => {
    const page = await browser.newPage();
    const downloads = await recordDownloads(site.url, (url) => open(page, url, site));
    await page.close();
    return {
      name,
      value: weightOf(downloads) / 1000,
      unit: 'kB',
      target: { atMost: budget / 1000 },
      note: `${downloads.length} requests`,
    };
  };
}

/** What a browser with an empty cache downloads, headers and service worker included. */
export async function measureWeights(site: Site, chromiumPath: string): Promise<Figure[]> {
  const browser = await chromium.launch({ executablePath: chromiumPath, args: chromiumFlags });
  const weigh = weigherFor(site, browser);
  try {
    const landing = await weigh('Landing page, first visit', budgets.landing, openLanding);
    const starter = await weigh('Lesson page, video aside', budgets.lesson, openLesson);
    const video = await uploadVideo(site, chapterId, chapterVideo);
    await video.whenConverted();
    const uploaded = await weigh(
      'The same with an uploaded video',
      budgets.lesson,
      openStreamedLesson,
    );
    return [landing, starter, uploaded];
  } finally {
    await browser.close();
  }
}
