import { AGAINST_CASUAL, expect, position, test } from './support/index.ts';

test('a win is celebrated and suggests the next level, and three draws suggest Ultimate', async ({ ann }) => {
  await ann.load(position('XX. OO. ...', 'X', AGAINST_CASUAL));
  await ann.take(3);
  await expect(ann.page.locator('.victory .confetti')).toHaveCount(1);
  await ann.press('Now try Sharp');
  await expect(ann.page.getByLabel('Level')).toHaveValue('Sharp');
  await expect(ann.status).toContainText('Your turn');
  await expect(ann.page.locator('.wins')).toHaveText(['1', '0']);

  await ann.press('Menu');
  await ann.press('Two players');
  for (const draws of ['1 draw', '2 draws', '3 draws']) {
    await expect(ann.button('Now try Ultimate')).toHaveCount(0);
    await expect(ann.status).toBeVisible();
    await ann.page.keyboard.type('y123546879');
    await expect(ann.page.locator('.draws')).toHaveText(draws);
  }
  await ann.press('Now try Ultimate');
  await expect(ann.page.getByRole('heading')).toHaveText('Ultimate');
});

test('a loss is quiet, and leads to the mistake that decided it', async ({ ann }) => {
  await ann.load(position('OO. X.. ..X', 'X', { moves: [4, 1, 9, 2], ...AGAINST_CASUAL }));
  await ann.take(8);
  await expect(ann.page.locator('.defeat')).toHaveCount(1);
  await expect(ann.page.locator('.confetti')).toHaveCount(0);
  await ann.press('See what decided it');
  await ann.sees(/Move 5: X took square 8.*Square 3 was better/);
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

test('moves sound until muted, and the mute is remembered', async ({ ann }) => {
  const { page } = ann;
  await ann.listen();
  await ann.press('Two players');
  await ann.take(1);
  await expect.poll(() => page.evaluate(() => window.tones)).toHaveLength(1);
  await ann.reach('Mute');
  await page.reload();
  await ann.press('More');
  await expect(ann.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await ann.listen();
  await ann.take(2);
  await ann.seesBoard(/^\w\w/);
  expect(await page.evaluate(() => window.tones)).toEqual([]);

  await ann.navigate('/settings');
  await ann.page.getByRole('checkbox', { name: 'Sound' }).check();
  await page.goBack();
  await ann.take(3);
  await expect.poll(() => page.evaluate(() => window.tones)).toHaveLength(1);
});

test('a new game has two buttons for its tools, and a press beside their list plays no move', async ({
  ann,
}) => {
  await ann.press('Two players');
  await expect(ann.page.locator('main button:not(.square)')).toHaveText(['Menu', 'More', 'Coach']);
  const { x, y } = await ann.square(5).boundingBox();
  await ann.press('More');
  await expect(ann.button('Save')).toBeFocused();
  await ann.page.mouse.click(x + 20, y + 20);
  await expect(ann.page.getByRole('dialog')).toHaveCount(0);
  await expect(ann.button('More')).toBeFocused();
  await ann.seesBoard('.........');
});
