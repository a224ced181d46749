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
  await ann.take(1, 2, 3, 5, 4, 6, 8, 7, 9);
  await expect(ann.status).toHaveText('Draw');
  await expect(ann.page.locator('.card', { hasText: name })).toContainText('Wins: 1');
  await ann.sees('1 draw');
});

test('player 1 goes by the name that was typed for online games', async ({ ann }) => {
  await ann.useName('Ann');
  await ann.press('Two players');
  await expect(ann.page.locator('.card bdi')).toHaveText(['Ann', 'Player 2']);
});

test('each game draws its starter and marks anew', async ({ ann }) => {
  await ann.press('Two players');
  const starts = new Set();
  for (let game = 0; game < 80 && starts.size < 4; game++) {
    await expect(ann.status).toContainText('turn');
    starts.add(await ann.status.textContent());
    await ann.page.keyboard.type('14253y');
  }
  expect(starts.size).toBe(4);
});

test('typed numbers play, save and load, and wrong ones leave the turn', async ({ ann }) => {
  await ann.load(position('... ... ...'));
  const type = (keys) => ann.page.keyboard.type(keys);
  await type('5');
  for (const [keys, cause] of [
    ['5', 'already taken'],
    ['0', 'no square 0'],
    ['-3', 'no square -3'],
    ['-10', 'no square -10'],
    ['-25', 'no square -25'],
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

test('a free square previews the mark of the player to move', async ({ ann }) => {
  await ann.load(position('... .X. ...', 'O'));
  const preview = (square) => ann.square(square).locator('.preview');
  await expect(preview(1)).toHaveCSS('opacity', '0');
  await ann.square(1).hover();
  await expect(preview(1)).toHaveCSS('opacity', '0.35');
  await expect(preview(1).locator('.o')).toHaveCount(1);
  await ann.square(9).focus();
  await expect(preview(9)).toHaveCSS('opacity', '0.35');
  await expect(preview(5)).toHaveCount(0);
});

test('a reload, the menu and the back button all keep the game', async ({ ann }) => {
  await ann.load(position('... ... ...'));
  await ann.take(5, 1);
  await ann.page.reload();
  await ann.seesBoard('O...X....');
  await ann.press('Menu');
  await ann.sees('Player 1 v Player 2');
  await ann.page.goBack();
  await ann.seesBoard('O...X....');
  await expect(ann.status).toHaveText("Player 1's turn (X)");
});

test('back and forward each find their own game', async ({ ann }) => {
  for (const square of [1, 9]) {
    await ann.press('Two players');
    await ann.take(square);
    await ann.press('Menu');
  }
  await ann.page.evaluate(() => history.go(-3));
  await ann.seesBoard(/^\w\.{8}$/);
  await ann.page.evaluate(() => history.go(2));
  await ann.seesBoard(/^\.{8}\w$/);
});

test('a game under way outlasts any number of new ones, and no tab or step rewinds it', async ({ ann }) => {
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

  for (let game = 0; game < 32; game++) {
    await ann.press('Menu');
    await ann.press('Two players');
  }
  await ann.take(9);
  await ann.press('Menu');
  await expect(ann.page.locator('.entry')).toHaveCount(2);
  await ann.page.locator('.entry').last().click();
  await ann.seesBoard(board);
});

test('the address of a game on another device says so', async ({ ann, bob }) => {
  await ann.press('Two players');
  await bob.open(ann.page.url());
  await bob.sees('not on this device');
});
