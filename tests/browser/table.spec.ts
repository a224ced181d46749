import { AGAINST_CASUAL, expect, position, test } from './support/index.ts';

test('a win is cheered, and suggests the next level', async ({ ann }) => {
  await ann.load(position('XX. OO. ...', 'X', AGAINST_CASUAL));
  await ann.take(3);
  await expect(ann.page.locator('.victory .confetti')).toHaveCount(1);
  await ann.press('Now try Sharp');
  await expect(ann.page.getByLabel('Level')).toHaveValue('Sharp');
  await expect(ann.status).toContainText('Your turn');
  await expect(ann.page.locator('.wins')).toHaveText(['1', '0']);
});

test('a loss is quiet, and leads to the mistake that decided it', async ({ ann }) => {
  await ann.load(position('OO. X.. ..X', 'X', { moves: [4, 1, 9, 2], ...AGAINST_CASUAL }));
  await ann.take(8);
  await expect(ann.page.locator('.defeat')).toHaveCount(1);
  await expect(ann.page.locator('.confetti')).toHaveCount(0);
  await ann.press('See the deciding move');
  await ann.sees(/Move 5: X took square 8.*Square 3 was better/);
});

test('a draw with the best suggests Ultimate', async ({ ann }) => {
  await ann.load(position('XOX XOO OX.', 'X', { players: [{}, { computer: 'best' }] }));
  await ann.take(9);
  await ann.press('Now try Ultimate');
  await expect(ann.page.getByRole('heading')).toHaveText('Ultimate');
  await expect(ann.page.getByLabel('Level')).toHaveValue('Casual');
});

test('the keys are explained by the help key, and play nothing meanwhile', async ({ ann }) => {
  await ann.press('Two players');
  await expect(ann.status).toContainText('turn');
  await ann.page.keyboard.press('?');
  await expect(ann.page.getByRole('dialog', { name: 'Keys' })).toContainText('Take that square');
  await ann.page.keyboard.press('5');
  await ann.page.keyboard.press('Escape');
  await expect(ann.page.getByRole('dialog')).toHaveCount(0);
  await ann.page.keyboard.press('1');
  await ann.seesBoard(/^\w\.{8}$/);
});

test('from 900 px the cards, the moves and the coach stand beside the board', async ({ ann }) => {
  await ann.page.setViewportSize({ width: 900, height: 700 });
  await ann.press('Two players');
  await ann.take(5);
  const board = await ann.page.locator('.board').boundingBox();
  for (const part of ['.cards', '.moves', '.remark', '.actions']) {
    expect((await ann.page.locator(part).boundingBox()).x, part).toBeGreaterThan(board.x + board.width);
    await expect(ann.page.locator(part)).toBeInViewport();
  }
});

test('a short screen keeps Analyse and Share in its bar', async ({ newPlayer }) => {
  const ann = await newPlayer({ viewport: { width: 320, height: 568 } });
  await ann.press('Two players');
  await ann.take(5);
  await expect(ann.button('Analyse')).toHaveCount(0);
  await ann.press('More');
  await expect(ann.button('Analyse')).toBeFocused();
  await ann.press('Analyse');
  await expect(ann.page.locator('.moves li')).toHaveText([/5/]);
});
