import { AGAINST_CASUAL, expect, position, test } from './support/index.ts';

test('one click starts a game that can be played to its end', async ({ ann }) => {
  await ann.skipPauses();
  await ann.press('Play the computer');
  for (;;) {
    await expect(ann.status).toHaveText(/Your turn|win|Draw/);
    if (!(await ann.status.innerText()).includes('Your turn')) break;
    await ann.take((await ann.board()).indexOf('.') + 1);
  }
  await expect(ann.button('Play again')).toBeVisible();
});

test('it pauses before it answers, and Undo cancels the answer', async ({ ann }) => {
  const { clock } = ann.page;
  await clock.install();
  await ann.load(position('X.. .O. ...', 'X', AGAINST_CASUAL));
  await clock.pauseAt(Date.now() + 3_600_000);
  await ann.take(2);
  await expect(ann.status).toHaveText("Computer's turn (O)");
  await ann.take(9);
  await expect(ann.refusal).toHaveText('It is not your turn.');
  await ann.press('Undo');
  await clock.runFor(5_000);
  expect(await ann.board()).toBe('X...O....');

  await ann.take(2);
  await clock.runFor(1_000);
  await ann.seesBoard('XXO.O....');
});

test('the level that was chosen last is the next one, whether at a game or on Home', async ({ ann }) => {
  await ann.press('Play the computer');
  await ann.page.getByLabel('Level').selectOption('Match me');
  await ann.press('Menu');
  await ann.openOptions();
  await expect(ann.page.getByLabel('Computer', { exact: true })).toHaveValue('Match me');
  await ann.page.getByLabel('Computer', { exact: true }).selectOption('Sharp');
  await ann.page.reload();
  await ann.press('Play the computer');
  await expect(ann.page.getByLabel('Level')).toHaveValue('Sharp');
});

test('each game in the history shows its own level', async ({ ann }) => {
  const level = ann.page.getByLabel('Level');
  await ann.press('Play the computer');
  await ann.press('Menu');
  await ann.press('Play the computer');
  await level.focus();
  await ann.page.keyboard.press('ArrowUp');
  await expect(level).toHaveValue('Random');
  await expect(level).toBeFocused();
  await ann.page.evaluate(() => history.go(-2));
  await expect(level).toHaveValue('Casual');
  await ann.page.evaluate(() => history.go(2));
  await expect(level).toHaveValue('Random');
});

test('the search is fetched only when needed, and runs in a worker', async ({ ann }) => {
  const { page } = ann;
  await ann.skipPauses();
  await ann.load(position('... ... ...', 'X', AGAINST_CASUAL));
  await ann.take(1);
  await ann.seesBoard(/O/);
  expect(page.workers()).toHaveLength(0);
  await ann.press('Undo');
  await page.getByLabel('Level').selectOption('Best');
  await ann.take(1);
  await ann.seesBoard('X...O....');
  expect(page.workers()).toHaveLength(1);
});

test('the coach and the best computer play the larger games', async ({ ann }) => {
  await ann.choose('Classic', { Computer: 'Best', 'Who starts': 'I do', 'My mark': 'X' });
  for (const game of ['4×4', 'Five in a row', 'Ultimate']) {
    await ann.choose(game);
    await ann.press('Play the computer');
    await ann.reach('Hint');
    await ann.page.locator('.hinted').click();
    await ann.seesBoard(/O/);
    await expect(ann.refusal).toBeEmpty();
    await ann.press('Menu');
  }
});

test("of two tabs only one plays the computer's move, and the other can take over", async ({ ann }) => {
  await ann.page.clock.install();
  await ann.load(position('... ... ...', 'X', AGAINST_CASUAL));
  const tab = await ann.newTab();
  await tab.seesBoard('.........');
  await ann.page.evaluate(() => {
    window.heard = 0;
    addEventListener('storage', ({ key }) => key.includes(':shelf/') && window.heard++);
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
  await tab.page.clock.runFor(2_000);
  await tab.seesBoard(/^X.*O/);
});
