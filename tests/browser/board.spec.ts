import { AGAINST_CASUAL, expect, position, takeTurns, test } from './support/index.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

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
  await ann.reach('Save');
  await ann.sees('Game saved.');
  await ann.reach('Load');
  await ann.press('On this device');
  await ann.page.keyboard.type('19\n');
  await expect(ann.status).toHaveText('Player 1 wins!');
});

test('Ultimate shows where to play and where a move sends the opponent', async ({ bob, cy }) => {
  await bob.choose('Ultimate');
  const id = await bob.queue();
  await cy.call('POST', 'quick-match', { rules: { kind: 'ultimate' } });
  await expect(bob.status).toContainText('Your turn');
  await bob.take(41);
  await cy.take(id, 31);
  await bob.sees('Next: squares a9 to c7.');
  const blocks = (kind) =>
    bob.page
      .locator('.block')
      .evaluateAll(
        (all, kind) => all.flatMap((block, index) => (block.matches(kind) ? [index + 1] : [])),
        kind,
      );
  expect(await blocks('.open')).toEqual([1]);
  await expect(bob.square(42)).toHaveAccessibleDescription('Not playable now. Row 5, column 6.');
  await bob.square(12).hover();
  await expect.poll(() => blocks('.target')).toEqual([6]);
  await bob.take(42);
  await expect(bob.refusal).toContainText('Square f5 is not on a small board that may be played');
});

test('a finger aims first on a large grid, and in Ultimate at any size', async ({ newPlayer }) => {
  const ann = await newPlayer(PHONE);
  await ann.choose('Five in a row');
  await ann.press('Two players');
  for (const square of [112, 113]) await ann.square(square).tap();
  await ann.seesBoard(/^\.+$/);
  await ann.square(113).tap();
  await ann.seesBoard(/^\.{112}\w\.+$/);

  await ann.press('Menu');
  await ann.page.setViewportSize({ width: 820, height: 1180 });
  await ann.choose('Ultimate');
  await ann.press('Two players');
  await ann.square(1).tap();
  await expect(ann.page.locator('.block').first()).toHaveClass(/target/);
  await ann.seesBoard(/^\.+$/);
  await ann.square(1).tap();
  await ann.seesBoard(/^\w/);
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
  // Enter plays none of the squares that the first digits led to.
  await ann.page.keyboard.type('226\n');
  await expect(ann.refusal).toContainText('no square 226');
  await ann.page.keyboard.type('225\n');
  await expect(ann.page.locator('.moves li')).toHaveText(['X n10', 'O o1']);
});

test('a free square previews my mark under the pointer or the focus, until the game ends', async ({
  ann,
}) => {
  // The computer has one square to block, and then one to win on.
  await ann.load(position('O.. .X. ...', 'O', AGAINST_CASUAL));
  const preview = (square) => ann.square(square).locator('.preview');
  await expect(preview(2)).toHaveCSS('opacity', '0');
  await ann.square(2).hover();
  await expect(preview(2)).toHaveCSS('opacity', '0.35');
  await expect(preview(2).locator('.o')).toHaveCount(1);
  await ann.square(9).focus();
  await expect(preview(9)).toHaveCSS('opacity', '0.35');
  await expect(preview(5)).toHaveCount(0);

  // It returns under a pointer that has not moved.
  await ann.take(2);
  await ann.square(4).hover();
  await ann.seesBoard('OOX.X....');
  await expect(preview(4)).toHaveCSS('opacity', '0.35');
  await ann.page.keyboard.press('9');
  await expect(ann.status).toHaveText('Computer wins!');
  await expect(ann.page.locator('.preview')).toHaveCount(0);
});

test('a tapped mark draws itself unless motion is reduced, and leaves no preview behind', async ({
  newPlayer,
}) => {
  const ann = await newPlayer({ ...PHONE, reducedMotion: 'no-preference' });
  await ann.press('Two players');
  await ann.square(1).tap();
  const stroke = ann.page.locator('.square .mark path').first();
  await expect(stroke).toHaveCSS('animation-name', 'draw');
  await ann.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(stroke).toHaveCSS('animation-name', 'none');
  await ann.button('Undo').dispatchEvent('click');
  await expect(ann.square(1).locator('.preview')).toHaveCSS('opacity', '0');
});
