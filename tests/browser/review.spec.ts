import { expect, type Player, position, test } from './support/index.ts';

/** O throws away the draw, X the win, and O the draw again. */
async function reviewThreeMistakes(ann: Player): Promise<void> {
  await ann.load(position('... ... ...'));
  await ann.take(5, 2, 8, 1, 3, 4, 7);
  await ann.press('Review');
}

test('a review opens on its summary, and Next mistake goes round them', async ({ ann }) => {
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
});

test("Values shows the mover's choices, and Better line what could have followed", async ({ ann }) => {
  await reviewThreeMistakes(ann);
  await ann.button('Move 6, a mistake').click();
  await ann.press('Values');
  await expect(ann.square(4)).toHaveText('Loss in 1');
  await expect(ann.square(7)).toHaveText('Draw');
  await ann.press('Better line');
  await ann.sees('O could have begun this line: 7, 4, 6, 9.');
  await expect(ann.square(7)).toHaveAccessibleDescription(/^Step 1 of the better line/);
  for (let press = 0; press < 2; press++) await ann.press('Values');
  await expect(ann.square(7)).toHaveText('Draw');
});

test('a reload keeps the review at its move, and closed once it is closed', async ({ ann }) => {
  await reviewThreeMistakes(ann);
  await ann.press('Next mistake');
  await ann.sees('Move 2: ');
  await ann.page.reload();
  await ann.sees('Move 2: ');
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

test("a review never condemns the coach's own hint", async ({ ann }) => {
  const opening = [112, 82, 98, 84, 83, 68, 96, 100, 116, 128, 97, 99, 111, 52, 36, 69, 114];
  await ann.choose('Five in a row');
  await ann.press('Analyse');
  await ann.paste(opening.join(' '));
  await expect(ann.page.locator('.moves li')).toHaveCount(17);
  for (let hints = 0; hints < 2; hints++) {
    await ann.press('Hint');
    await ann.page.locator('.hinted').click();
  }
  // The review then knows nothing of those hints.
  await ann.page.reload();
  await ann.press('Review');
  for (const number of [18, 19]) {
    await ann.button(`Move ${number}`).click();
    await expect(ann.remark).toHaveText(new RegExp(`^Move ${number}: .*(looked lost|away)\\.$`));
  }
  await ann.page.keyboard.press('Home');
  await expect(ann.remark).toContainText(/game turned|decided/, { timeout: 60_000 });
  for (const number of [18, 19]) await expect(ann.button(`Move ${number}`)).toBeVisible();
  const [, turningPoint] = (await ann.remark.innerText()).match(/move (\d+)/i);
  await ann.page.getByRole('button', { name: new RegExp(`^Move ${turningPoint}\\b`) }).click();
  await expect(ann.remark).toContainText(/turned around here|was better/);
});
