import { expect, position, startQuickMatch, takeTurns, test } from './support/index.ts';

const type = ({ page }, ...keys) =>
  page.evaluate(
    (keys) =>
      keys.map(([key, code, more]) => dispatchEvent(new KeyboardEvent('keydown', { key, code, ...more }))),
    keys,
  );

/** Swaps each text node for `<font>` elements, now and whenever one is added, as Chrome's translator does. */
const translate = ({ page }) =>
  page.evaluate(() => {
    const swap = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest('font'))) {
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
      }
    };
    swap();
    new MutationObserver(swap).observe(document.body, { subtree: true, childList: true });
  });

test('keys work on any layout and input method', async ({ ann }) => {
  await ann.load(position('... ... ...'));
  const altGr = { ctrlKey: true, altKey: true, modifierAltGraph: true };
  // None of these is a move: a US percent sign, a shortcut, and the keypad without Num Lock.
  await type(
    ann,
    ['%', 'Digit5', { shiftKey: true }],
    ['5', 'Digit5', { ctrlKey: true }],
    ['Clear', 'Numpad5'],
  );
  for (const [key, board] of [
    [['۵', 'Digit5'], '....X....'],
    [['١', ''], 'O...X....'],
    [['é', 'Digit2'], 'OX..X....'],
    [['Process', 'Digit3'], 'OXO.X....'],
    [['8', 'Digit8', altGr], 'OXO.X..X.'],
  ]) {
    await type(ann, key);
    await ann.seesBoard(board);
  }
  // Dvorak and German have other Latin letters in Y's place.
  await type(ann, ['f', 'KeyY'], ['z', 'KeyY']);
  await type(ann, ['ー', 'Minus'], ['１', 'Digit1']);
  await ann.sees('Game saved.');
  await expect(ann.status).toContainText('wins');
  for (const letter of ['н', 'غ']) {
    await type(ann, [letter, 'KeyY']);
    await ann.seesBoard('.........');
    await ann.page.keyboard.type('14253');
  }
  await type(ann, ['т', 'KeyN']);
  await expect(ann.button('Two players')).toBeVisible();
});

test('a translated page goes on changing', async ({ ann, bob }) => {
  await translate(ann);
  await ann.load(position('... ... ...'));
  await ann.take(1);
  await expect(ann.status).toHaveText("Player 2's turn (O)");
  await ann.take(4, 2, 5, 3);
  await expect(ann.status).toHaveText('Player 1 wins!');
  await expect(ann.page.locator('.wins')).toHaveText(['1', '0']);
  await ann.press('Play again');
  await ann.take(1, 2, 3, 5, 4, 6, 8, 7, 9);
  await expect(ann.page.locator('.draws')).toHaveText('1 draw');
  await ann.take(1);
  await expect(ann.refusal).toHaveText('The game is over.');
  await ann.press('Menu');
  await expect(ann.refusal).toBeEmpty();

  await takeTurns(await startQuickMatch(ann, bob), [5, 1]);
  await expect(ann.page.locator('.card bdi')).toHaveText(
    await bob.page.locator('.card bdi').allTextContents(),
  );
  const ticker = ann.page.locator('.ticker');
  await expect(ticker).not.toHaveText(await ticker.textContent());
  await expect(ticker).toHaveText(/^\D*\d:\d\d\D*$/);
});

test('the lists show in a browser whose language is no language', async ({ ann }) => {
  await ann.page.evaluate(() => Object.defineProperty(navigator, 'language', { value: 'C' }));
  await ann.invite();
  await ann.reach('Save');
  await ann.sees('Game saved.');
  for (const way of [['More', 'Load'], ['History']]) {
    for (const button of way) await ann.press(button);
    await expect(ann.page.locator('.entry')).toContainText(`${new Date().getFullYear()}`);
  }
});
