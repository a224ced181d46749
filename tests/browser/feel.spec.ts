import { AGAINST_CASUAL, expect, position, startOnline, takeTurns, test } from './support/index.ts';

for (const [width, height] of [
  [320, 480],
  [320, 568],
  [480, 320],
  [568, 320],
  [844, 390],
  [900, 560],
  [1280, 720],
]) {
  test(`a game fits ${width}×${height}, and nothing jumps between turns`, async ({ newPlayer }) => {
    const ann = await newPlayer({ viewport: { width, height } });
    const { page } = ann;
    const measure = () =>
      page
        .locator('.board, .actions')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const overflowing = () =>
      page.locator('html, .table button, .status, .remark > p').evaluateAll((all) =>
        all
          .filter((one) => {
            const { left, right, bottom } = one.getBoundingClientRect();
            return (
              left < 0 ||
              right > innerWidth ||
              bottom > innerHeight ||
              one.scrollHeight > one.clientHeight + 1 ||
              one.scrollWidth > one.clientWidth + 1
            );
          })
          .map((one) => one.className + one.textContent.slice(0, 40)),
      );
    // As wide as a name can be, whichever fonts this machine has.
    await ann.load(position('... ... ...', 'X', { players: [{ name: 'W'.repeat(40) }, {}] }));
    const first = await measure();
    const check = async () => {
      expect(await measure()).toEqual(first);
      expect(await overflowing()).toEqual([]);
    };
    for (const square of [1, 4, 2, 5, 3]) {
      await ann.press('Hint');
      await expect(page.locator('.hinted')).toBeVisible();
      await check();
      await ann.take(square);
    }
    await check();
    await ann.press('Review');
    await ann.press('Next mistake');
    await ann.sees('was better');
    expect(await overflowing()).toEqual([]);
  });
}

test('the preview returns under a still pointer, and is gone after the end', async ({ ann }) => {
  // The computer has one square to block, and then one to win on.
  await ann.load(position('X.. .O. ...', 'X', AGAINST_CASUAL));
  await ann.take(2);
  await ann.square(4).hover();
  await ann.seesBoard('XXO.O....');
  await expect(ann.square(4).locator('.preview')).toHaveCSS('opacity', '0.35');
  await ann.page.keyboard.press('9');
  await expect(ann.status).toHaveText('Computer wins!');
  await expect(ann.page.locator('.preview')).toHaveCount(0);
});

test('a tap leaves no preview behind', async ({ newPlayer }) => {
  const ann = await newPlayer({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await ann.load(position('... ... ...'));
  await ann.square(1).tap();
  await ann.seesBoard('X........');
  await ann.page.getByRole('button', { name: 'Undo' }).dispatchEvent('click');
  await expect(ann.square(1).locator('.preview')).toHaveCSS('opacity', '0');
});

test('the title says whose turn it is', async ({ ann, bob }) => {
  const [first, second] = await startOnline(ann, bob);
  await expect(first.page).toHaveTitle(/^Your turn/);
  await takeTurns([first, second], [5]);
  await expect(second.page).toHaveTitle(/^Your turn/);
  await expect(first.page).not.toHaveTitle(/Your turn/);
});

test('moves sound until muted, and the mute is remembered', async ({ ann }) => {
  const { page } = ann;
  await ann.listen();
  await ann.press('Two players');
  await ann.take(1);
  await expect.poll(() => page.evaluate(() => window.tones)).toHaveLength(1);
  await ann.press('Mute');
  await page.reload();
  await expect(ann.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await ann.listen();
  await ann.take(2);
  await ann.seesBoard(/^\w\w/);
  expect(await page.evaluate(() => window.tones)).toEqual([]);
});

test('marks draw themselves, unless motion is reduced', async ({ ann }) => {
  await ann.load(position('X.. ... ...', 'O'));
  const stroke = ann.page.locator('.square .mark path').first();
  await expect(stroke).toHaveCSS('animation-name', 'draw');
  await ann.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(stroke).toHaveCSS('animation-name', 'none');
});
