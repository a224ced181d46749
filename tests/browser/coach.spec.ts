import { AGAINST_CASUAL, expect, position, startOnline, takeTurns, test } from './support/index.ts';

test('a hint points at a square, draws its lines and says why, until the position changes', async ({
  ann,
}) => {
  await ann.load(position('XO. .X. ..O'));
  await ann.press('Hint');
  await ann.sees(/Square [47] makes a fork/);
  await expect(ann.page.locator('.sketch.x')).toHaveCount(2);
  await ann.page.locator('.hinted').click();
  await expect(ann.page.locator('.hinted, .sketch')).toHaveCount(0);
  await expect(ann.page.getByText('makes a fork')).toHaveCount(0);
});

test('the values are in words, and follow the game', async ({ ann }) => {
  await ann.load(position('XX. OO. ...'));
  await ann.press('Values');
  for (const [square, value] of [
    [3, 'Win in 1'],
    [6, 'Draw'],
    [9, 'Loss in 1'],
  ]) {
    await expect(ann.square(square)).toHaveText(value);
    await expect(ann.square(square)).toHaveAccessibleDescription(new RegExp(`^${value}. Row`));
  }
  await ann.take(6);
  await expect(ann.square(3)).toHaveText('Draw');
  await ann.press('Values');
  await expect(ann.page.locator('.note')).toHaveCount(0);
});

test('undo returns to my own last move, after a loss and while the computer thinks', async ({ ann }) => {
  await ann.load(position('OO. X.. ..X', 'X', AGAINST_CASUAL));
  await ann.take(8);
  await expect(ann.status).toHaveText('Computer wins!');
  await ann.press('Undo');
  await ann.seesBoard('OO.X....X');
  await ann.take(8);
  await ann.press('Undo');
  await ann.page.waitForTimeout(1_200);
  await ann.seesBoard('OO.X....X');
  await expect(ann.page.locator('.wins')).toHaveText(['0', '0']);
});

test('an online game has no help while it is live, and a review after it', async ({ ann, bob }) => {
  const [first, second] = await startOnline(ann, bob);
  await takeTurns([first, second], [1, 5, 9, 3]);
  for (const help of ['Hint', 'Values', 'Undo', 'Review', 'Analyse', 'Share'])
    await expect(first.button(help)).toHaveCount(0);
  await takeTurns([first, second], [7, 4, 8]);

  await second.press('Review');
  await second.sees('Move 4 decided the game');
  await expect(second.page.locator('.mistake')).toHaveText([/^[XO] 3$/]);
  for (let step = 0; step < 4; step++) await second.press('Next');
  await second.sees(/took square 3, which turned a draw into a loss. Square [2468] was better/);
  await expect(second.page.locator('.hinted')).toHaveCount(1);
  await second.press('Try again');
  await second.seesBoard(/^\w\.{3}\w\.{3}\w$/);
  await second.take(2);
  await expect(second.square(8)).not.toHaveAccessibleName(/empty/);
  await expect(first.status).toHaveText('You win!');
});

test('the search is fetched only when needed, and runs in a worker', async ({ ann }) => {
  const { page } = ann;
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

test('Match me errs more after the player loses, and an undone loss counts once', async ({ ann }) => {
  const rival = () => ann.page.evaluate(() => localStorage['tictactoe:/:rivals:1']);
  await ann.load(position('OO. OXX .X.', 'X', { players: [{}, { computer: 'casual' }] }));
  await ann.page.getByLabel('Level').selectOption('Match me');
  for (let attempt = 0; attempt < 2; attempt++) {
    await ann.take(9);
    await expect(ann.status).toHaveText('Computer wins!');
    expect(await rival()).toContain('{"lapses":60}');
    await ann.press('Undo');
  }
});

test('Undo stays under the pointer, and Back returns from Try again to the review', async ({ ann }) => {
  await ann.load(position('... ... ...'));
  await ann.take(1, 4, 2, 5, 3);
  await ann.press('Review');
  await ann.press('Next');
  await ann.page.keyboard.press('ArrowRight');
  await ann.press('Next');
  await ann.page.keyboard.press('ArrowRight');
  await ann.sees('Move 4: ');
  await ann.press('Try again');
  await ann.seesBoard('XX.O.....');
  await expect(ann.page.locator('.wins')).toHaveText(['1', '0']);
  await ann.page.goBack();
  await ann.sees('Move 4: ');
  await ann.press('Done');
  await expect(ann.status).toHaveText('Player 1 wins!');

  const place = await ann.button('Undo').boundingBox();
  await ann.press('Undo');
  await ann.seesBoard('XX.OO....');
  expect(await ann.button('Undo').boundingBox()).toEqual(place);
});

test('on a large board the words use coordinates, and Values shades a few squares with a legend', async ({
  ann,
}) => {
  await ann.choose('Five in a row', { 'Who starts': 'I do', 'My mark': 'X' });
  await ann.press('Two players');
  await ann.take('a1', 'o15', 'b1', 'o1', 'c1', 'a15', 'd1');
  for (const help of ['Hint', 'Values']) await ann.press(help);
  await ann.sees('Square e1 blocks a line');
  await expect(ann.page.locator('.sketch.x')).toHaveCount(1);
  await expect(ann.page.locator('.note')).toHaveCount(1);
  await ann.take('e1');
  await expect(ann.page.locator('.note')).toHaveCount(5);
  await expect(ann.page.locator('.legend')).toHaveText(/^BestGood(\d+) = \1% chance$/);
});
