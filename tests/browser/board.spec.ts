import { expect, takeTurns, test } from './support/index.ts';

test('misère is lost by the line, with the start that was chosen', async ({ ann }) => {
  await ann.choose('Misère', { 'Who starts': 'They do', 'My mark': 'O' });
  await ann.sees('3 in a row loses');
  await ann.press('Two players');
  await expect(ann.status).toHaveText("Player 2's turn (X)");
  await ann.take(1, 4, 2, 5, 3);
  await expect(ann.status).toHaveText('Player 1 wins!');
  await ann.press('Play again');
  await expect(ann.status).toHaveText("Player 2's turn (X)");
});

test('a custom board is checked, played online, saved and loaded', async ({ ann, bob }) => {
  await ann.choose('Custom', { Width: '19', Height: '3', 'In a row': '4', 'Who starts': 'I do' });
  await ann.page.getByLabel('Width').selectOption('3');
  await ann.press('Two players');
  await expect(ann.refusal).toContainText('cannot be longer');
  await ann.page.getByLabel('Width').selectOption('19');
  await bob.open(await ann.invite());
  await bob.sees('19×3 grid');
  await bob.press('Join');
  await takeTurns([ann, bob], [16, 1, 17, 2, 18, 3]);
  await ann.press('Save');
  await ann.sees('Game saved.');
  await ann.press('Load');
  await ann.press('On this device');
  await ann.page.keyboard.type('19\n');
  await expect(ann.status).toHaveText('Player 1 wins!');
});

test('Ultimate shows where to play and where a move sends the opponent', async ({ ann, bob }) => {
  for (const player of [ann, bob]) {
    await player.choose('Ultimate');
    await player.press('Quick match');
    await expect(player.status).toBeVisible();
  }
  await takeTurns([ann, bob], [31]);
  const blocks = (kind) =>
    bob.page
      .locator('.block')
      .evaluateAll(
        (all, kind) => all.flatMap((block, index) => (block.matches(kind) ? [index + 1] : [])),
        kind,
      );
  expect(await blocks('.open')).toEqual([1]);
  await bob.sees('Next: squares a9 to c7.');
  await expect(bob.square(41)).toHaveAccessibleDescription('Not playable now. Row 5, column 5.');
  await bob.square(12).hover();
  await expect.poll(() => blocks('.target')).toEqual([6]);
  await bob.take(41);
  await expect(bob.refusal).toContainText('Square e5 is not on a small board that may be played');
});

for (const game of ['4×4', 'Five in a row', 'Ultimate']) {
  test(`the best computer and the coach play ${game}`, async ({ ann }) => {
    await ann.choose(game, { Computer: 'Best', 'Who starts': 'They do', 'My mark': 'X' });
    await ann.press('Play the computer');
    await expect(ann.status).toHaveText('Your turn (X)');
    await ann.press('Hint');
    await ann.page.locator('.hinted').click();
    await ann.seesBoard(/O.*O/);
    await expect(ann.refusal).toBeEmpty();
  });
}

test('on a large grid a finger aims first, so a mis-tap costs nothing', async ({ newPlayer }) => {
  const ann = await newPlayer({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await ann.choose('Five in a row');
  await ann.press('Two players');
  for (const square of [112, 113]) await ann.square(square).tap();
  await ann.seesBoard(/^\.+$/);
  await ann.square(113).tap();
  await ann.seesBoard(/^\.{112}\w\.+$/);
});

test('in Ultimate a finger aims first at any size, which shows where the move sends', async ({
  newPlayer,
}) => {
  const ann = await newPlayer({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });
  await ann.choose('Ultimate');
  await ann.press('Two players');
  await ann.square(1).tap();
  await expect(ann.page.locator('.block').first()).toHaveClass(/target/);
  await ann.seesBoard(/^\.+$/);
  await ann.square(1).tap();
  await ann.seesBoard(/^\w/);
});

test('a number past the board is refused, and Enter then plays nothing', async ({ ann }) => {
  await ann.choose('4×4');
  await ann.press('Two players');
  await ann.seesBoard(/^\.{16}$/);
  await ann.page.keyboard.type('17\n');
  await expect(ann.refusal).toContainText('no square 17');
  await ann.page.keyboard.type('16\n');
  await ann.seesBoard(/^\.{15}\w$/);
});

test('a large board has coordinates, which its words and keys use', async ({ ann }) => {
  await ann.choose('Five in a row', { 'Who starts': 'I do', 'My mark': 'X' });
  await ann.press('Two players');
  await expect(ann.square(113)).toHaveAccessibleName('Square h8, empty');
  const [square, letter, number] = await Promise.all(
    [
      ann.square('h8'),
      ...['h', '8'].map((label) => ann.page.locator('.coordinates').getByText(label, { exact: true })),
    ].map((one) => one.boundingBox()),
  );
  expect(Math.abs(letter.x - square.x) + Math.abs(number.y - square.y)).toBeLessThan(2);

  await ann.page.keyboard.type('n10\n');
  await expect(ann.square(89)).toHaveAccessibleName('Square n10, X');
  await ann.sees('took square n10');
  await ann.page.keyboard.type('N10\n');
  await expect(ann.refusal).toHaveText('Square n10 is already taken.');
  await ann.page.keyboard.type('h16\n');
  await expect(ann.refusal).toHaveText('This board has no square h16.');
  await expect(ann.page.locator('.moves li')).toHaveText(['X n10']);
});
