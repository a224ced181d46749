import { expect, fixture, position, test } from './support/index.ts';
import { answer, MONDAY, setDate, solveByHints } from './support/learning.ts';

const lesson = (ann, name) => ann.page.getByRole('link', { name: new RegExp(`^${name}`) });

test('the test counts only without help, and the last lesson leads to the daily puzzle', async ({
  ann,
  cy,
}) => {
  await ann.store({ 'tictactoe:/:lessons/never-lose:1': '2', 'tictactoe:/:lessons/five-in-a-row:1': '3' });
  await ann.skipPauses();
  await ann.press('Learn');
  await lesson(ann, 'Never lose').click();
  await expect(ann.page.getByRole('img', { name: 'Step 3 of 3' })).toBeVisible();
  await solveByHints(ann);
  await expect(ann.status).toContainText('without help');
  await ann.pressByKeys('Try another');
  await ann.seesBoard(/^(O\.{8}|\.\.O\.{6}|\.{8}O)$/);
  for (let moves = 0; moves < 4; moves++) {
    await expect(ann.page.locator('.playable')).toHaveCount(8 - 2 * moves);
    const save = position((await ann.board()).replace(/(...)(...)/, '$1 $2 '));
    await ann.take((await cy.call('POST', 'analysis', save)).best[0]);
  }
  await expect(ann.status).toContainText('never to lose');
  await ann.press('Next lesson');
  await expect(ann.page.getByRole('heading')).toHaveText('Ultimate');

  await ann.press('Lessons');
  await expect(ann.page.locator('.lessons .done')).toHaveText([/^Never lose/]);
  await lesson(ann, 'Five in a row').click();
  await expect(ann.page.locator('.hint-line').first()).toBeAttached();
  await solveByHints(ann);
  await ann.press('Daily puzzle');
  await expect(ann.page.getByRole('heading')).toHaveText('Daily puzzle');
});

test('a wrong move is played out, and tried again with the square shown, and then practised afresh', async ({
  server,
  ann,
}) => {
  await ann.open(`${server.url}/learn/openings`);
  await ann.skipPauses();
  await answer(ann, 9);
  await expect(ann.status).toHaveText('That lets O win.');
  await expect(ann.button('Try again')).toBeVisible();
  await expect(ann.page.locator('.win-line')).toHaveCount(1);
  await ann.seesBoard(/^(?:[^O]*O){4}[^O]*$/);
  await ann.press('Try again');
  await ann.seesBoard('O........');
  await expect(ann.square(5)).toHaveClass(/hinted/);
  await ann.take(1);
  await expect(ann.refusal).toHaveText('Square 1 is already taken.');

  // The keyboard goes on to what is to be pressed next.
  await ann.page.keyboard.press('5');
  await expect(ann.button('Try another')).toBeFocused();
  await expect(ann.page.locator('.steps .done')).toHaveCount(1);
  const status = await ann.status.elementHandle();
  await ann.page.keyboard.press('Enter');
  await ann.seesBoard(/^\.+O\.*$/);
  await expect(ann.page.locator('.hinted')).toHaveCount(0);
  await answer(ann, 5);
  await expect(ann.button('Try another')).toBeHidden();
  await ann.pressByKeys('Next');
  await ann.seesBoard('....O....');
  // It is the same element, so a screen reader speaks it.
  await expect.poll(() => status.textContent()).toContain('take a corner');
  await expect(ann.page.locator('.hinted')).toHaveCount(0);
  await ann.page.keyboard.press('?');
  await ann.sees('Take that square');
});

test('progress outlasts a reload, and a tab that is behind cannot undo it', async ({ server, ann }) => {
  await ann.open(`${server.url}/learn/block`);
  const [behind, list] = [await ann.newTab(), await ann.newTab(`${server.url}/learn`)];
  await answer(ann, 3);
  await ann.press('Next');
  await answer(ann, 6);
  await expect(lesson(list, 'Block')).toContainText('2 of 3');
  await answer(behind, 3);
  await expect(behind.status).toHaveText('Well done!');
  await behind.page.reload();
  await expect(behind.status).toContainText('win instead of blocking');
});

test('with no engine the move is taken back, and with no storage the page warns', async ({ server, ann }) => {
  await ann.page.route(/engine_bg/, (route) => route.abort());
  await ann.fillStorage();
  await ann.open(`${server.url}/learn/block`);
  await answer(ann, 3);
  await expect(ann.refusal).toContainText('could not be loaded');
  await ann.seesBoard('OO..X....');
  await ann.page.unrouteAll();
  await answer(ann, 3);
  await ann.sees('your progress lasts only while the tab is open');
  await ann.press('Lessons');
  await expect(lesson(ann, 'Block')).toContainText('1 of 3');
});

test('stored progress and streaks open whole', async ({ server, ann }) => {
  const stored = fixture('browser-storage-1-learning');
  await ann.store(JSON.parse(stored));
  await setDate(ann, MONDAY);
  await ann.press('Learn');
  await expect(ann.page.locator('.entry.due')).toHaveText(/Block.*2 of 3/);
  await ann.open(`${server.url}/daily`);
  await ann.press('Share');
  await expect(ann.page.getByLabel('Your result')).toHaveValue(/❌💡✅ · Streak: 3 days/);
  await ann.open(`${server.url}/puzzles#ultimate-hard`);
  await ann.sees('Puzzle 5 of 30');
});
