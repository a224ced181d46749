import { AGAINST_CASUAL, expect, position, startOnline, test } from './support/index.ts';

const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

async function centreOf(control) {
  // A trial waits until nothing covers it.
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Holds each shield up until `lift`, so that no test depends on the machine being quick. */
async function holdShields({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return () => devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

for (const [pointer, options, press] of [
  ['mouse', { reducedMotion: 'reduce' }, ({ page }, [x, y]) => page.mouse.click(x, y)],
  ['finger', PHONE, ({ page }, [x, y]) => page.touchscreen.tap(x, y)],
]) {
  test(`a ${pointer} on its way to Values does not press Play again, nor the reverse`, async ({
    newPlayer,
  }) => {
    const ann = await newPlayer(options);
    await ann.load(position('OO. X.. ..X', 'X', AGAINST_CASUAL));
    const values = await centreOf(ann.button('Values'));
    let lift = await holdShields(ann);
    await ann.page.keyboard.press('8');
    // A press that changes nothing must not pass for the cause of what follows it.
    await ann.page.evaluate(() => {
      const mute = document.querySelector('.mute');
      const pressing = setInterval(
        () => (document.querySelector('.primary') ? clearInterval(pressing) : mute.click()),
        50,
      );
    });
    await expect(ann.status).toHaveText('Computer wins!');
    await press(ann, values);
    await lift();

    const again = await centreOf(ann.button('Play again'));
    await expect(ann.status).toHaveText('Computer wins!');
    lift = await holdShields(ann);
    await press(ann, again);
    await press(ann, again);
    await lift();
    await expect(ann.status).toContainText('turn');
    await expect(ann.button('Values')).toHaveAttribute('aria-pressed', 'false');
  });

  test(`a ${pointer}'s second press does not reach the next screen`, async ({ newPlayer }) => {
    const ann = await newPlayer(options);
    const twoPlayers = await centreOf(ann.button('Two players'));
    const lift = await holdShields(ann);
    await press(ann, twoPlayers);
    // Too slow for the browser to count the two as a double click.
    await ann.page.waitForTimeout(450);
    await press(ann, twoPlayers);
    await lift();
    await ann.take(9);
    await ann.seesBoard(/^\.{8}\w$/);
  });
}

test('a second tap does not reach the next screen from one that was scrolled', async ({ newPlayer }) => {
  const ann = await newPlayer({ ...PHONE, viewport: { width: 390, height: 600 } });
  await ann.openOptions();
  await ann.page.locator('.aside').scrollIntoViewIfNeeded();
  const twoPlayers = await centreOf(ann.button('Two players'));
  const lift = await holdShields(ann);
  for (let tap = 0; tap < 2; tap++) {
    await ann.page.touchscreen.tap(...twoPlayers);
    await expect(ann.status).toContainText('turn');
    await ann.page.waitForTimeout(400);
  }
  await lift();
  await ann.take(1);
  await ann.seesBoard(/^\w\.{8}$/);
});

test('a press meant for Resign does not open the review when the opponent resigns first', async ({
  ann,
  bob,
}) => {
  const [first, second] = await startOnline(ann, bob);
  await first.take(5);
  const resign = await centreOf(first.button('Resign'));
  await holdShields(first);
  await second.resign();
  await expect(first.button('Review')).toBeVisible();
  await first.page.mouse.click(...resign);
  await expect(first.status).toHaveText('You win!');
});
