import { pathToFileURL } from 'node:url';
import { drawText, renderPdf } from '@foothold/pdf';
import { readPdf } from '@foothold/testing';
import { expect, test, type Page } from '@playwright/test';
import { PNG } from 'pngjs';

const names = [
  ['latin', 'Ọ̀ṣun Żółć'],
  ['cyrillic', 'Фёдор Әлиев'],
  ['greek', 'Γιώργος'],
  ['arabic', 'مُحَمَّد عبد الله'],
  ['arabic', 'علی‌رضا (Ali) ١٢'],
  ['devanagari', 'क्षितिज द्विवेदी शर्मा'],
  ['bengali', 'শ্রীকান্ত কৌশিক'],
  ['gurmukhi', 'ਗੁਰਪ੍ਰੀਤ ਸਿੰਘ'],
  ['gujarati', 'શ્રદ્ધા ત્રિવેદી'],
  ['oriya', 'ଶ୍ରୀକାନ୍ତ କୌଶିକ'],
  ['tamil', 'கோபி ஸ்ரீ'],
  ['telugu', 'శ్రీనివాస్ రెడ్డి'],
  ['kannada', 'ಶ್ರೀಕೃಷ್ಣ ಕೀರ್ತಿ'],
  ['malayalam', 'ശ്രീകൃഷ്ണൻ'],
];

// At the 110 dots an inch of `readPdf`, 72 points are 110 pixels.
const size = { points: 72, pixels: 110 };
const nearby = [-2, -1, 0, 1, 2];

async function drawnInPdf(name: string) {
  const placement = { x: 20, y: 40, size: size.points, weight: 600 } as const;
  const pdf = await renderPdf({ size: [800, 200] }, (page) => drawText(page, name, placement));
  return inkOf((await readPdf(pdf)).picture());
}

async function drawnInChromium(page: Page, script: string, name: string) {
  const isInInter = ['latin', 'cyrillic', 'greek'].includes(script);
  // A page may load fonts from the disk only if it came from there.
  await page.goto(pathToFileURL(__dirname).href);
  await page.setContent(`
    <body dir="auto" style="margin: 60px; font: 600 ${size.pixels}px Inter, 'Noto Sans ${script}';
      text-rendering: geometricPrecision">${name}</body>`);
  for (const font of isInInter ? ['inter'] : ['inter', `noto-sans-${script}`]) {
    const sheet = require.resolve(`@fontsource/${font}/600.css`);
    await page.addStyleTag({ url: pathToFileURL(sheet).href });
  }
  await page.evaluate(() => document.fonts.ready);
  return inkOf(PNG.sync.read(await page.screenshot()));
}

/** The dark pixels of a picture, measured from the top left of the ink. */
function inkOf({ data, width, height }: PNG) {
  const points = [];
  for (let index = 0; index < width * height; index++) {
    if (data[index * 4] < 128) points.push({ x: index % width, y: Math.floor(index / width) });
  }
  const left = points.reduce((least, { x }) => Math.min(least, x), width);
  return points.map(({ x, y }) => ({ x: x - left, y: y - points[0].y }));
}

/** How many pixels of either drawing have no ink near them in the other. */
function strayPixels(first, second) {
  const missingFrom = (ink, others) => {
    const inked = new Set(ink.map(({ x, y }) => x * 1000 + y));
    const hasInkNear = ({ x, y }) =>
      nearby.some((dx) => nearby.some((dy) => inked.has((x + dx) * 1000 + y + dy)));
    return others.filter((point) => !hasInkNear(point)).length;
  };
  return missingFrom(first, second) + missingFrom(second, first);
}

test('a PDF draws names in every script as Chromium does', async ({ page }) => {
  for (const [script, name] of names) {
    const stray = strayPixels(await drawnInPdf(name), await drawnInChromium(page, script, name));
    expect.soft(stray, name).toBeLessThan(20);
  }
});

test('the comparison notices one conjunct that is not formed', async ({ page }) => {
  const unjoined = await drawnInPdf('द्\u200cविवेदी');
  const stray = strayPixels(unjoined, await drawnInChromium(page, 'devanagari', 'द्विवेदी'));
  expect(stray).toBeGreaterThan(200);
});
