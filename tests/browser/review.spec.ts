import { expect, type Player, position, test } from './support/index.ts';

/** O throws away the draw, X the win, and O the draw again. */
async function reviewThreeMistakes(ann: Player): Promise<void> {
  await ann.load(position('... ... ...'));
  await ann.take(5, 2, 8, 1, 3, 4, 7);
  await ann.press('Review');
}

test('a review opens on its summary, goes round the mistakes, and outlasts a reload', async ({ ann }) => {
  await reviewThreeMistakes(ann);
  await ann.sees('X made 1 mistake. O made 2 mistakes. Move 6 decided the game.');
  await expect(ann.page.locator('.flag')).toHaveCount(3);
  await expect(ann.page.locator('.plot path').first()).toHaveAttribute(
    'd',
    'M0 50L0 50L1 50L2 6L3 50L4 50L5 50L6 6L7 6V50',
  );
  for (const number of [2, 3, 6, 2]) {
    await ann.press('Next mistake');
    await ann.sees(`Move ${number}: `);
  }

  await ann.button('Move 6, a mistake').click();
  await ann.press('Values');
  await expect(ann.square(4)).toHaveText('Loss in 1');
  await ann.press('Better line');
  await ann.sees('O could have begun this line: 7, 4, 6, 9.');
  await expect(ann.square(7)).toHaveAccessibleDescription(/^Step 1 of the better line/);
  for (let press = 0; press < 2; press++) await ann.press('Values');
  await expect(ann.square(7)).toHaveText('Draw');

  await ann.page.reload();
  await ann.sees('Move 6: ');
  await ann.press('Done');
  await expect(ann.status).toHaveText('Player 1 wins!');
  expect(ann.page.url()).not.toContain('#');
});

test('the arrows and Escape work wherever the focus is, and the graph can be pressed', async ({ ann }) => {
  await reviewThreeMistakes(ann);
  const slider = ann.page.getByRole('slider');
  await expect(slider).toBeFocused();
  const places = [ann.square(9), ann.button('Menu'), slider, ann.page.locator('.moves')];
  for (const [before, place] of places.entries()) {
    await place.focus();
    await ann.page.keyboard.press('ArrowRight');
    await expect(slider).toHaveValue(`${before + 1}`);
  }
  await ann.page.evaluate(() => document.activeElement.blur());
  await ann.page.keyboard.press('ArrowLeft');
  await expect(slider).toHaveValue('3');
  const { width } = await ann.page.locator('.plot').boundingBox();
  await ann.page.locator('.plot').click({ position: { x: (width * 5) / 7, y: 10 } });
  await ann.sees('Move 5: ');
  await ann.page.keyboard.press('Escape');
  await expect(ann.status).toHaveText('Player 1 wins!');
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
