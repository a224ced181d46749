import type { Page } from '@playwright/test';
import { AGAINST_CASUAL, expect, position, test } from './support/index.ts';
import { learningTour } from './support/learning.ts';
import { readText } from './support/legibility.ts';
import { studyTour } from './support/study-tour.ts';
import { tour } from './support/tour.ts';

const SIZES = [
  { width: 320, height: 480 },
  { width: 360, height: 640 },
  { width: 480, height: 320 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];
const GAME_SIZES = [
  [320, 480],
  [320, 568],
  [480, 320],
  [568, 320],
  [844, 390],
  [900, 560],
  [1280, 720],
];
const MORE_WORDS =
  ' A notice may be two whole sentences, such as this pair, and so take four lines of a small phone.';

/** Sets the size of text as the browser's own setting does. */
function setTextSize(page: Page, pixels: number) {
  return page.evaluate(
    (size) => document.documentElement.style.setProperty('font-size', `${size}px`),
    pixels,
  );
}

/** The elements that the notice on show lies over. */
function coveredByNotice(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((all) => {
    const notice = document.querySelector('.notices p:not(:empty)').getBoundingClientRect();
    const isCovered = ({ left, right, top, bottom }) =>
      left < notice.right && notice.left < right && top < notice.bottom && notice.top < bottom;
    return all.filter((one) => isCovered(one.getBoundingClientRect())).map((one) => one.className);
  });
}

/** The controls that are under 44 px high. */
function lowControls(page: Page) {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll(
        'a, select, input:not(.visually-hidden), button:not(.square, .moves *), .upload',
      ),
    ]
      .filter((one) => one.checkVisibility() && one.offsetHeight < 44)
      .map((one) => one.outerHTML),
  );
}

/** The width of the page, and of each board that is too narrow to play on. */
function widths(page: Page) {
  return page.evaluate(() => ({
    page: document.documentElement.scrollWidth,
    narrowBoards: [...document.querySelectorAll('.board')]
      .map((board) => board.getBoundingClientRect().width)
      .filter((width) => width <= 280),
  }));
}

/** Checks the screen as it stands, at three widths. */
async function checkSizes(page: Page, name: string): Promise<void> {
  for (const width of [320, 390, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    const [low, normal] = [await lowControls(page), await readText(page)];
    await setTextSize(page, 32);
    const [large, widthsWhenLarge] = [await readText(page), await widths(page)];
    await setTextSize(page, 16);
    const notEnlarged = large.filter(({ text, size }) => {
      const sizes = normal.filter((piece) => piece.text === text).map((piece) => piece.size);
      return sizes.length > 0 && size < 1.5 * Math.min(...sizes);
    });
    const illegible = [...normal, ...large].filter(({ problem }) => problem);
    expect
      .soft({ low, illegible, notEnlarged, ...widthsWhenLarge }, `${name} at ${width} px`)
      .toEqual({ low: [], illegible: [], notEnlarged: [], page: width, narrowBoards: [] });
  }
}

test('on every screen, controls are 44 px high and text can double', async ({ ann, bob }) => {
  test.slow();
  await tour(ann, bob, (name) => checkSizes(ann.page, name));
});

test('in the history and on the free board, controls are 44 px high and text can double', async ({ ann }) => {
  test.slow();
  await ann.skipPauses();
  await studyTour(ann, (name) => checkSizes(ann.page, name));
});

test('in the lessons and puzzles, controls are 44 px high and text can double', async ({ ann }) => {
  test.slow();
  await ann.skipPauses();
  await learningTour(ann, (name) => checkSizes(ann.page, name));
});

test('a game fits every screen, and nothing jumps between turns', async ({ ann }) => {
  const { page } = ann;
  const places = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('.board, .actions')].map((one) => one.getBoundingClientRect().toJSON()),
    );
  const overflowing = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('html, .table button, .status, .remark > p')]
        .filter((one) => {
          const { left, right, bottom } = one.getBoundingClientRect();
          const isOutside = left < 0 || right > innerWidth || bottom > innerHeight;
          return (
            isOutside || one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1
          );
        })
        .map((one) => one.className + one.textContent.slice(0, 40)),
    );
  const atEachSize = async (read) => {
    const readings = {};
    for (const [width, height] of GAME_SIZES) {
      await page.setViewportSize({ width, height });
      readings[`${width}×${height}`] = await read();
    }
    return readings;
  };
  // As wide as a name can be, whichever fonts this machine has.
  await ann.load(position('... ... ...', 'X', { players: [{ name: 'W'.repeat(40) }, {}] }));
  const expected = await atEachSize(async () => [await places(), []]);
  const check = async () =>
    expect(await atEachSize(async () => [await places(), await overflowing()])).toEqual(expected);
  for (const square of [1, 4, 2, 5, 3]) {
    await ann.reach('Hint');
    await expect(page.locator('.hinted')).toBeVisible();
    await check();
    await ann.take(square);
  }
  await check();
  await ann.press('Review');
  await ann.press('Next mistake');
  await ann.sees('was better');
  await atEachSize(async () => expect(await overflowing()).toEqual([]));
});

test('the longest title shows whole', async ({ ann }) => {
  const rules = { kind: 'grid', width: 19, height: 19, line: 10, misere: true };
  await ann.load(position(Array(19).fill('.'.repeat(19)).join(' '), 'X', { rules }));
  for (const size of SIZES) {
    await ann.page.setViewportSize(size);
    const title = (await readText(ann.page)).find(({ text }) => text.endsWith('in a row loses'));
    expect(title.problem, `at ${size.width} px`).toBeUndefined();
    expect(title.size).toBeGreaterThanOrEqual(12);
  }
});

test('the longest generated name shows whole on its card', async ({ ann, newBot }) => {
  await ann.joinBot(await newBot('Dashing Meerkat'));
  const name = ann.page.locator('.card bdi').first();
  for (const size of SIZES) {
    await ann.page.setViewportSize(size);
    const isCut = await name.evaluate(
      (one) => one.scrollWidth > one.clientWidth || one.scrollHeight > 1.25 * one.clientHeight,
    );
    expect.soft(isCut, `at ${size.width} px`).toBe(false);
    await expect.soft(ann.button('Resign'), `at ${size.width} px`).toBeInViewport({ ratio: 1 });
  }
});

test('a notice, short or long, covers nothing of a game', async ({ ann }) => {
  const { page } = ann;
  const check = async () => {
    await expect(ann.refusal).toBeInViewport({ ratio: 1 });
    expect(await coveredByNotice(page, '.card, .draws, .status, .board, .button, select')).toEqual([]);
  };
  await ann.load(position('X.. .O. ...', 'X', AGAINST_CASUAL));
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const board = await page.locator('.board').boundingBox();
    await ann.take(5);
    await expect(ann.refusal).toContainText('already taken');
    await check();
    expect(await page.locator('.board').boundingBox()).toEqual(board);

    await ann.refusal.evaluate((notice, more) => notice.append(more), MORE_WORDS);
    await check();
    await ann.refusal.evaluate((notice) => notice.lastChild.remove());
  }
});

test('an online game fits, and a notice leaves its countdown in sight', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy);
  await ann.take(5);
  await cy.take(id, 1);
  await ann.sees('left to move');
  for (const size of SIZES) {
    await ann.page.setViewportSize(size);
    await ann.page.keyboard.press('0');
    await expect(ann.refusal).toContainText('no square 0');
    expect(await coveredByNotice(ann.page, '.ticker, .status, .board, .button')).toEqual([]);
    for (const action of ['Takeback', 'Resign', 'Offer a draw'])
      await expect(ann.button(action), `at ${size.width} px`).toBeInViewport({ ratio: 1 });
  }
});

test('a notice covers no button of an invite', async ({ ann }) => {
  await ann.invite();
  for (const size of SIZES) {
    await ann.page.setViewportSize(size);
    await ann.press('Copy link');
    await ann.sees(/Link copied|selected for you/);
    expect(await coveredByNotice(ann.page, '.card, .draws, .lobby, .button')).toEqual([]);
  }
});

test('a notice comes into view where large text has put its place below the screen', async ({ ann }) => {
  await ann.page.setViewportSize({ width: 390, height: 600 });
  await ann.press('Two players');
  await setTextSize(ann.page, 32);
  await ann.reach('Save');
  await expect(ann.page.getByText('Game saved')).toBeInViewport({ ratio: 1 });
  await ann.button('Coach').scrollIntoViewIfNeeded();
  expect(await coveredByNotice(ann.page, '.card, .status, .board, .button')).toEqual([]);

  // Where it lies over the board, a press closes it and plays nothing.
  await ann.reach('Save');
  await ann.page.getByText('Game saved').click();
  await expect(ann.page.getByText('Game saved')).toHaveCount(0);
  await ann.seesBoard('.........');
});

test('a wide screen has a panel beside the board', async ({ ann }) => {
  await ann.page.setViewportSize({ width: 900, height: 700 });
  await ann.press('Two players');
  await ann.take(5);
  const board = await ann.page.locator('.board').boundingBox();
  for (const part of ['.cards', '.moves', '.remark', '.actions']) {
    expect((await ann.page.locator(part).boundingBox()).x, part).toBeGreaterThan(board.x + board.width);
    await expect(ann.page.locator(part)).toBeInViewport();
  }
});
