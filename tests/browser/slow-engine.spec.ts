import { expect, hold, position, test } from './support/index.ts';
import { MONDAY, setDate } from './support/learning.ts';

const ENGINE = /engine_bg/;
const AGAINST_BEST = { players: [{}, { computer: 'best' }] };

async function stallEngine({ page }) {
  await page.clock.install();
  await page.context().route(ENGINE, () => {});
}

/** Runs the page's clock on until this text shows. */
async function waitOnClockFor({ page }, text: string) {
  const showsAfterHalfASecond = () => page.clock.runFor(500).then(() => page.getByText(text).isVisible());
  await expect.poll(showsAfterHalfASecond, { intervals: [20] }).toBe(true);
}

test('when the engine stalls the computer says so and moves, and a hint can be tried again', async ({
  ann,
}) => {
  await stallEngine(ann);
  await ann.load(position('X.. .O. ...', 'X', AGAINST_BEST));
  await ann.take(2);
  await waitOnClockFor(ann, 'taking longer than usual');
  await ann.page.clock.runFor(6_000);
  await expect(ann.refusal).toContainText('could not be loaded');
  await ann.seesBoard('XXO.O....');

  await ann.reach('Hint');
  await waitOnClockFor(ann, 'taking longer than usual');
  await ann.page.clock.runFor(6_100);
  await expect(ann.page.getByText('taking longer')).toHaveCount(0);
  await expect(ann.refusal).toContainText('could not be loaded');
  await ann.page.context().unrouteAll();
  await ann.reach('Hint');
  await ann.sees('Square 7 blocks');
  await ann.take(9);
  await ann.sees('so this game does not count');
  await ann.press('Menu');
  await expect(ann.page.locator('.entry')).toContainText('Best, weakened');
});

test('a download that was given up on still counts when it arrives', async ({ ann }) => {
  await stallEngine(ann);
  const held = await hold(ann.page.context(), ENGINE, { times: 1 });
  await ann.load(position('XX. OO. ...'));
  await ann.reach('Hint');
  const slow = await held();
  await ann.page.clock.runFor(10_000);
  await expect(ann.refusal).toContainText('could not be loaded');
  await ann.reach('Hint');
  await slow.continue();
  await ann.sees('Square 3 wins now');
});

test('a hint that could not be loaded is not counted', async ({ ann }) => {
  await setDate(ann, MONDAY);
  await ann.page.context().route(ENGINE, (route) => route.abort());
  await ann.press('Daily puzzle');
  await ann.press('Hint');
  await expect(ann.refusal).toContainText('could not be loaded');
  await ann.page.context().unrouteAll();
  await ann.press('Hint');
  await expect(ann.page.locator('.hinted')).toBeVisible();
  await expect(ann.page.locator('.square-numbers')).toBeVisible();
  expect(await ann.page.evaluate(() => localStorage['tictactoe:/:daily-puzzles/2026-12-28:1'])).toBe('h');
});

test('a search that is overtaken is ended', async ({ ann }) => {
  await ann.load(position('... ... ...', 'X', AGAINST_BEST));
  await ann.reach('Hint');
  await ann.sees(/Square \d is safe/);
  // Its next search never ends by itself.
  await ann.page.workers()[0].evaluate(() => void Object.assign(self, { onmessage: null }));
  await ann.take(1);
  await ann.press('Undo');
  await expect.poll(() => ann.page.workers().length).toBe(0);
  await expect(ann.refusal).toBeEmpty();
});

test('values that arrive leave the aimed square aimed', async ({ newPlayer }) => {
  const ann = await newPlayer({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  const held = await hold(ann.page.context(), ENGINE);
  await ann.choose('Ultimate');
  await ann.press('Two players');
  await ann.reach('Values');
  await ann.square(41).tap();
  await (await held()).continue();
  await expect(ann.page.locator('.note')).toHaveCount(5);
  await ann.square(41).tap();
  await expect(ann.square(41)).not.toHaveAccessibleName(/empty/);
});
