import { expect, startOnline, takeTurns, test } from './support/index.ts';

test('a game, its review and the next game go by keyboard alone', async ({ ann }) => {
  const press = async (...keys) => {
    for (const key of keys) await ann.page.keyboard.press(key);
  };
  await ann.pressByKeys('Two players');
  await expect(ann.square(5)).toBeFocused();
  await expect(ann.square(5)).toHaveCSS('outline-style', 'solid');
  await expect(ann.page.locator('.square[tabindex="0"]')).toHaveCount(1);

  await press(
    'Enter',
    'ArrowUp',
    'ArrowUp',
    'Space',
    'Home',
    'Enter',
    'End',
    'Enter',
    'ArrowDown',
    'ArrowDown',
    'Enter',
  );
  await expect(ann.status).toContainText('wins!');
  await expect(ann.square(9)).toBeFocused();

  await ann.pressByKeys('Review');
  const slider = ann.page.getByRole('slider');
  await expect(slider).toBeFocused();
  await press('ArrowRight', 'ArrowRight');
  await expect(slider).toHaveAttribute('aria-valuetext', 'Move 2, a mistake');
  await ann.pressByKeys('Done');
  await ann.pressByKeys('Play again');
  await ann.seesBoard('.........');
  await expect(ann.page.locator('.square:focus')).toHaveCount(1);
});

test('each move, result and offer is spoken once, the title has the turn, and focus survives a rematch', async ({
  ann,
  bob,
}) => {
  const [first, second] = await startOnline(ann, bob);
  await second.sees('goes first');
  await expect(first.page).toHaveTitle(/^Your turn/);
  await second.page.evaluate(() => {
    window.spoken = [];
    for (const region of document.querySelectorAll('[aria-live], [role=status], [role=alert]')) {
      const note = () =>
        region.textContent &&
        window.spoken.push(region.textContent.replace(/Player \d/, 'P').replace(/ \(.\)/, ''));
      new MutationObserver(note).observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  await takeTurns([first, second], [1]);
  await expect(second.page).toHaveTitle(/^Your turn/);
  await expect(first.page).not.toHaveTitle(/Your turn/);
  await takeTurns([second, first], [4, 2, 5, 3]);
  await first.press('Play again');
  await second.sees('wants to play again');
  const turn = (theirs, mine) => [
    `P took square ${theirs}.`,
    'Your turn',
    `You took square ${mine}.`,
    "P's turn",
  ];
  const expected = [...turn(1, 4), ...turn(2, 5), 'P took square 3.', 'P wins!', 'P wants to play again.'];
  expect((await second.page.evaluate(() => window.spoken)).sort()).toEqual(expected.sort());

  await second.pressByKeys('Play again');
  await expect(second.status).toContainText('Your turn');
  await expect(second.square(5)).toBeFocused();
});
