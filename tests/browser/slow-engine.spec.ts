import { AGAINST_CASUAL, expect, hold, position, test } from './support/index.ts';

const ENGINE = /engine_bg/;
const AGAINST_BEST = { players: [{}, { computer: 'best' }] };

async function stallEngine({ page }) {
  await page.clock.install();
  await page.context().route(ENGINE, () => {});
}

test('when the engine stalls the computer says so and moves, and a hint can be tried again', async ({
  ann,
}) => {
  await stallEngine(ann);
  await ann.load(position('X.. .O. ...', 'X', AGAINST_BEST));
  await ann.take(2);
  await ann.sees('taking longer than usual');
  await ann.page.clock.runFor(6_000);
  await expect(ann.refusal).toContainText('could not be loaded');
  await ann.seesBoard('XXO.O....');

  await ann.press('Hint');
  await ann.sees('taking longer than usual');
  await ann.page.clock.runFor(6_100);
  await expect(ann.page.getByText('taking longer')).toHaveCount(0);
  await expect(ann.refusal).toContainText('could not be loaded');
  await ann.page.context().unrouteAll();
  await ann.press('Hint');
  await ann.sees('Square 7 blocks');
});

test('a download that was given up on still counts when it arrives', async ({ ann }) => {
  await stallEngine(ann);
  const held = await hold(ann.page.context(), ENGINE, { times: 1 });
  await ann.load(position('XX. OO. ...'));
  await ann.press('Hint');
  const slow = await held();
  await ann.page.clock.runFor(10_000);
  await expect(ann.refusal).toContainText('could not be loaded');
  await ann.press('Hint');
  await slow.continue();
  await ann.sees('Square 3 wins now');
});

test('a search that is overtaken is ended', async ({ ann }) => {
  await ann.load(position('... ... ...', 'X', AGAINST_BEST));
  await ann.press('Hint');
  await ann.sees(/Square \d is safe/);
  // Its next search never ends by itself.
  await ann.page.workers()[0].evaluate(() => void Object.assign(self, { onmessage: null }));
  await ann.take(1);
  await ann.press('Undo');
  await expect.poll(() => ann.page.workers().length).toBe(0);
  await expect(ann.refusal).toBeEmpty();
});

test('a hint or a refusal does not outlast its position', async ({ ann }) => {
  await ann.load(position('... ... ...'));
  await ann.press('Hint');
  await expect(ann.page.locator('.hinted')).toHaveCount(1);
  await ann.take(1);
  await ann.press('Undo');
  await ann.seesBoard('.........');
  await expect(ann.page.locator('.hinted')).toHaveCount(0);

  await ann.page.keyboard.type('142539');
  await expect(ann.refusal).toHaveText('The game is over.');
  await ann.page.keyboard.press('y');
  await expect(ann.status).toContainText('turn');
  expect(await ann.refusal.textContent()).toBe('');
});

test('values that arrive leave the aimed square aimed', async ({ newPlayer }) => {
  const ann = await newPlayer({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  const held = await hold(ann.page.context(), ENGINE);
  await ann.choose('Ultimate');
  await ann.press('Two players');
  await ann.press('Values');
  await ann.square(41).tap();
  await (await held()).continue();
  await expect(ann.page.locator('.note')).toHaveCount(5);
  await ann.square(41).tap();
  await expect(ann.square(41)).not.toHaveAccessibleName(/empty/);
});

test("of two tabs only one plays the computer's move, and the other can take over", async ({ ann }) => {
  await ann.page.clock.install();
  await ann.load(position('... ... ...', 'X', AGAINST_CASUAL));
  const tab = await ann.newTab();
  await tab.seesBoard('.........');
  await ann.page.evaluate(() => {
    window.heard = 0;
    addEventListener('storage', ({ key }) => key.includes('games') && window.heard++);
  });
  await ann.take(5);
  await ann.seesBoard(/O/);
  await tab.seesBoard(await ann.board());
  expect(await ann.page.evaluate(() => window.heard)).toBe(0);

  await ann.press('Undo');
  await ann.page.clock.pauseAt(Date.now() + 3_600_000);
  await ann.take(1);
  await tab.seesBoard('X........');
  await ann.page.close();
  await tab.page.clock.runFor(2_000);
  expect(await tab.board()).toBe('X........');
  await tab.page.clock.resume();
  await tab.seesBoard(/^X.*O/);
});
