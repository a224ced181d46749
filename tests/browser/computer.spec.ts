import { AGAINST_CASUAL, expect, position, test } from './support/index.ts';

test('one click starts a game that can be played to its end', async ({ ann }) => {
  await ann.press('Play the computer');
  for (;;) {
    await expect(ann.status).toHaveText(/Your turn|win|Draw/);
    if (!(await ann.status.innerText()).includes('Your turn')) break;
    await ann.take((await ann.board()).indexOf('.') + 1);
  }
  await expect(ann.button('Play again')).toBeVisible();
});

test('it pauses, blocks, loses to a fork and never moves after the end', async ({ ann }) => {
  await ann.page.clock.install();
  await ann.load(position('X.. .O. ...', 'X', AGAINST_CASUAL));
  await ann.page.clock.pauseAt(Date.now() + 3_600_000);
  await ann.take(2);
  await expect(ann.status).toHaveText("Computer's turn (O)");
  await ann.take(9);
  await expect(ann.refusal).toHaveText('It is not your turn.');
  await ann.page.clock.resume();
  await ann.seesBoard('XXO.O....');

  await ann.press('Menu');
  await ann.load(position('X.O .O. ..X', 'X', AGAINST_CASUAL));
  await ann.take(7);
  await expect(ann.status).toHaveText('Your turn (X)');
  await ann.take((await ann.board())[3] === '.' ? 4 : 8);
  await expect(ann.status).toHaveText('You win!');
  const final = await ann.board();
  await ann.page.clock.runFor(5_000);
  expect(await ann.board()).toBe(final);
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
