import { expect, position, startOnline, takeTurns, test } from './support/index.ts';

test('a hint lasts until the position changes, and the values follow the game', async ({ ann }) => {
  await ann.load(position('XO. .X. ..O'));
  await ann.reach('Hint');
  await ann.sees(/Square [47] makes a fork/);
  await expect(ann.page.locator('.hint-line.x')).toHaveCount(2);
  await ann.page.locator('.hinted').click();
  await expect(ann.page.locator('.hinted, .hint-line')).toHaveCount(0);
  await expect(ann.page.getByText('makes a fork')).toHaveCount(0);

  await ann.reach('Values');
  await expect(ann.square(8)).toHaveText('Loss in 1');
  await ann.press('Undo');
  await expect(ann.square(7)).toHaveText('Win in 2');
  await expect(ann.square(7)).toHaveAccessibleDescription(/^Win in 2. Row/);
  await ann.reach('Values');
  await expect(ann.page.locator('.note')).toHaveCount(0);
});

test('an online game has no help while it is live, and after it a review that can be shared', async ({
  ann,
  bob,
}) => {
  const [first, second] = await startOnline(ann, bob);
  await takeTurns([first, second], [1, 5, 9, 3]);
  await first.press('More');
  for (const help of ['Coach', 'Undo', 'Review', 'Analyse', 'Share'])
    await expect(first.button(help)).toHaveCount(0);
  await first.page.keyboard.press('Escape');
  await takeTurns([first, second], [7, 4, 8]);

  await second.press('Review');
  await second.sees('Move 4 decided the game');
  await expect(second.page.locator('.mistake')).toHaveText([/^[XO] 3$/]);
  for (let step = 0; step < 4; step++) await second.press('Next');
  await second.sees(/took square 3, which turned a draw into a loss. Square [2468] was better/);
  await expect(second.page.locator('.hinted')).toHaveCount(1);
  const link = await second.share();
  await second.press('Try again');
  await second.seesBoard(/^\w\.{3}\w\.{3}\w$/);
  await second.take(2);
  await expect(second.square(8)).not.toHaveAccessibleName(/empty/);
  await expect(first.status).toHaveText('You win!');

  await first.page.goto(link);
  await first.seesBoard(/^\w\.\w\.\w\.{3}\w$/);
  await expect(first.page.locator('.moves li')).toHaveCount(7);
});

test('on a large board the words use coordinates, and Values shades a few squares with a legend', async ({
  ann,
}) => {
  await ann.choose('Five in a row', { 'Who starts': 'I do', 'My mark': 'X' });
  await ann.press('Two players');
  await ann.take('a1', 'o15', 'b1', 'o1', 'c1', 'a15', 'd1');
  for (const help of ['Hint', 'Values']) await ann.reach(help);
  await ann.sees('Square e1 blocks a line');
  await expect(ann.page.locator('.hint-line.x')).toHaveCount(1);
  await expect(ann.page.locator('.note')).toHaveCount(1);
  await ann.take('e1');
  await expect(ann.page.locator('.note')).toHaveCount(5);
  await expect(ann.page.locator('.legend')).toHaveText(/^BestGood(\d+) = \1% chance$/);
});

test('a hint or a refusal does not outlast its position', async ({ ann }) => {
  await ann.load(position('... ... ...'));
  await ann.reach('Hint');
  await expect(ann.page.locator('.hinted')).toHaveCount(1);
  await ann.take(1);
  await ann.press('Undo');
  await ann.seesBoard('.........');
  await expect(ann.page.locator('.hinted')).toHaveCount(0);

  await ann.page.keyboard.type('142539');
  await expect(ann.refusal).toHaveText('The game is over.');
  await ann.page.keyboard.press('y');
  await expect(ann.status).toContainText('turn');
  expect(await ann.refusal.textContent()).toBe('');
});
