import { expect, test } from './support/index.ts';
import { answer, MONDAY, setDate, solveByHints } from './support/learning.ts';

const MONDAYS_BOARD = 'X....OOX.';

test('a date has one puzzle everywhere, and the next comes at local midnight', async ({ newPlayer }) => {
  for (const [timezoneId, time, facts] of [
    ['Pacific/Auckland', '2026-12-27T11:01:00Z', 'Mon, Dec 28 · Classic'],
    ['America/Los_Angeles', '2026-12-29T07:59:00Z', 'Mon, Dec 28 · Classic'],
  ]) {
    const ann = await newPlayer({ timezoneId });
    await setDate(ann, time);
    await ann.press('Daily puzzle');
    await ann.sees(facts);
    await ann.seesBoard(MONDAYS_BOARD);
    await setDate(ann, new Date(Date.parse(time) + 24 * 3600_000).toISOString());
    await ann.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await ann.sees('Tue, Dec 29 · Classic');
    await ann.press('Hard');
    await ann.page.reload();
    await ann.sees('Tue, Dec 29 · Five in a row');
  }
});

test('a puzzle that is finished after midnight counts for its day, and leads to the new one', async ({
  ann,
}) => {
  await setDate(ann, MONDAY);
  await ann.press('Daily puzzle');
  await answer(ann, 2);
  await setDate(ann, '2026-12-29T12:00:00Z');
  await ann.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await solveByHints(ann);
  await expect(ann.status).toHaveText('Solved!');
  await ann.press('Next puzzle');
  await expect(ann.page.locator('.facts')).toHaveText(/Tue, Dec 29.*Streak: 1 day/);
});

test('either puzzle keeps the one streak, which is true of today however long the page is open', async ({
  ann,
}) => {
  const facts = ann.page.locator('.facts');
  await setDate(ann, MONDAY);
  await ann.skipPauses();
  await ann.press('Daily puzzle');
  await solveByHints(ann);
  await ann.press('Next puzzle');
  await expect(facts).toHaveText(/Mon, Dec 28 · 4×4\s*Streak: 1 day$/);
  await setDate(ann, '2026-12-29T12:00:00Z');
  await expect(facts).toHaveText(/Tue, Dec 29 · Five in a row\s*Streak: 1 day$/);
  await ann.press('Hint');
  await ann.page.locator('.hinted').click();
  await expect(ann.status).toHaveText('Good! Now win.');

  await setDate(ann, '2026-12-31T12:00:00Z');
  await expect(facts).not.toContainText('Streak');
  await solveByHints(ann);
  await ann.press('Share');
  await expect(ann.page.getByLabel('Your result')).toHaveValue(/^Hard .*Tue, Dec 29: 💡💡✅\n.*daily#hard$/);
});

test('a miss is answered and counted, and the shared result gives nothing away', async ({ server, ann }) => {
  await ann.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await setDate(ann, MONDAY);
  await ann.press('Daily puzzle');
  await expect(ann.status).toHaveText('You are X: win in 2 moves.');
  await ann.skipPauses();
  await answer(ann, 3);
  await expect(ann.status).toHaveText('That does not win in 2 moves.');
  await ann.seesBoard('XOX..OOX.');
  await ann.page.reload();
  const otherTab = await ann.newTab();
  await answer(ann, 2);
  await expect(ann.status).toHaveText('Good! Now win.');
  await answer(ann, (await ann.board())[2] === '.' ? 3 : 5);
  await expect(ann.status).toContainText('Solved!');

  // Once it is solved, nothing changes its record.
  await otherTab.skipPauses();
  await answer(otherTab, 9);
  await expect(otherTab.button('Try again')).toBeVisible();
  await ann.page.reload();
  await expect(ann.page.locator('.win-line')).toBeAttached();
  await ann.press('Share');
  await ann.press('Copy');
  await ann.sees('Result copied.');
  expect(await ann.page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Tic-tac-toe puzzle, Mon, Dec 28: ❌✅ · Streak: 1 day\n${server.url}/daily`,
  );
});

test('more puzzles go by game and difficulty, and each kind remembers its place', async ({ server, ann }) => {
  await ann.open(`${server.url}/puzzles#five-in-a-row-hard`);
  await ann.skipPauses();
  await expect(ann.status).toContainText('win in 4');
  await ann.page.getByLabel('Game').selectOption('Misère');
  await expect(ann.page.getByLabel('Difficulty').locator('option')).toHaveText(['Easy', 'Medium']);
  await expect(ann.status).toHaveText('You are X: in 3 moves, force O to make a line.');
  await solveByHints(ann);
  await ann.press('Next puzzle');
  await ann.sees('Puzzle 2 of 10');
  await ann.page.reload();
  await ann.sees('Puzzle 2 of 10');
  await ann.page.getByLabel('Game').selectOption('Five in a row');
  await ann.sees('Puzzle 1 of');
});

test('lessons and puzzles are fetched only when they are opened', async ({ server, page }) => {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(request.url().match(/(?<=split_)(?:learn|puzzles)/) ?? [])),
  );
  // Plain HTTP, where the tab itself fetches what it keeps at hand.
  await page.goto(server.url.replace('127.0.0.1', 'home.test'));
  await page.waitForRequest(/split_saves/);
  expect(fetched).toEqual([]);
  await page.getByRole('button', { name: 'Learn' }).click();
  await expect(page.getByRole('heading', { name: 'Bigger games' })).toBeVisible();
  expect(fetched).toEqual(['learn']);
});
