import { expect, position, test } from './support/index.ts';

test('a game is announced, won and scored, and can be played again', async ({ ann }) => {
  await ann.button('Two players').dblclick();
  await ann.seesBoard('.........');
  await expect(ann.status).toHaveText(/^Player [12]'s turn \([XO]\)$/);
  const [, name, mark] = (await ann.status.textContent())?.match(/(.*)'s turn \((.)/) ?? [];
  await ann.sees(`${name} goes first, with ${mark}.`);

  await ann.take(1, 2, 3, 4, 7, 6, 9, 8, 5);
  await expect(ann.status).toHaveText(`${name} wins!`, { useInnerText: true });
  await expect(ann.page.locator('.win-line')).toHaveCount(2);

  await ann.press('Play again');
  await ann.seesBoard('.........');
  await ann.page.reload();
  await ann.press('Undo');
  await expect(ann.status).toHaveText(`${name} wins!`);
  await ann.press('Play again');
  await ann.page.keyboard.type('123546879');
  await expect(ann.status).toHaveText('Draw');
  await expect(ann.page.locator('.card', { hasText: name })).toContainText('Wins: 1');
  await ann.sees('1 draw');
});

test('typed numbers play, save and load, and wrong ones leave the turn', async ({ ann }) => {
  await ann.load(position('... ... ...'));
  const type = (keys) => ann.page.keyboard.type(keys);
  await type('5');
  for (const [keys, cause] of [
    ['5', 'already taken'],
    ['0', 'no square 0'],
    ['-10', 'no square -10'],
  ]) {
    await type(keys);
    await expect(ann.refusal).toContainText(cause);
    await expect(ann.status).toHaveText("Player 2's turn (O)");
  }
  await type('-1');
  await ann.sees('Game saved.');
  await type('n1-2');
  await expect(ann.page.locator('.entry').first()).toBeFocused();
  await ann.page.keyboard.press('Enter');
  await ann.seesBoard('....X....');
  await type('1327');
  await expect(ann.status).toHaveText('Player 1 wins!');
  await type('N');
  await expect(ann.button('Two players')).toBeVisible();
});

test('back and forward each find their own game, and another device finds none', async ({ ann }) => {
  for (const square of [1, 9]) {
    await ann.press('Two players');
    await ann.take(square);
    await ann.press('Menu');
  }
  await ann.page.evaluate(() => history.go(-3));
  await ann.seesBoard(/^\w\.{8}$/);
  await ann.page.evaluate(() => history.go(2));
  await ann.seesBoard(/^\.{8}\w$/);

  await ann.page.evaluate(() => localStorage.clear());
  await ann.page.reload();
  await ann.sees('not on this device');
});

test('a game follows its other tab, and outlasts a reload and the menu', async ({ ann }) => {
  await ann.press('Two players');
  await ann.take(5);
  const tab = await ann.newTab();
  await tab.take(1, 2);
  await tab.seesBoard(/^\w\w\.\.\w/);
  const board = await tab.board();
  await ann.seesBoard(board);
  await tab.page.close();
  await ann.page.reload();
  await ann.seesBoard(board);

  await ann.press('Menu');
  await ann.page.getByRole('link', { name: 'Player 1 v Player 2' }).click();
  await ann.seesBoard(board);
});
