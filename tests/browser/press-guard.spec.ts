import { AGAINST_CASUAL, expect, NO_LIMIT, position, test } from './support/index.ts';
import { Tournament } from './support/tournament.ts';

test.use({ hasPressGuard: true });

const PHONE = { viewport: { width: 390, height: 600 }, hasTouch: true, isMobile: true };

async function centreOf(control) {
  // A trial waits until the control takes presses.
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Keeps each guard up until `release`, so that no test depends on the machine being quick. */
async function holdGuards({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return () => devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

for (const [pointer, options, press] of [
  ['mouse', {}, ({ page }, [x, y]) => page.mouse.click(x, y)],
  ['finger', PHONE, ({ page }, [x, y]) => page.touchscreen.tap(x, y)],
]) {
  test(`a ${pointer} on its way to Coach does not press Play again, nor the reverse`, async ({
    newPlayer,
  }) => {
    const ann = await newPlayer(options);
    await ann.load(position('OO. X.. ..X', 'X', AGAINST_CASUAL));
    const coach = await centreOf(ann.button('Coach'));
    // An earlier press must not count as the cause of the computer's move.
    await ann.reach('Mute');
    await expect(ann.page.locator('.press-guard')).toHaveCount(0);
    let release = await holdGuards(ann);
    await ann.page.keyboard.press('8');
    await expect(ann.status).toHaveText('Computer wins!');
    await press(ann, coach);
    await release();

    const again = await centreOf(ann.button('Play again'));
    await expect(ann.status).toHaveText('Computer wins!');
    release = await holdGuards(ann);
    await press(ann, again);
    await press(ann, again);
    await release();
    await expect(ann.status).toContainText('turn');
    await expect(ann.page.getByRole('dialog')).toHaveCount(0);
  });

  test(`a ${pointer}'s second press does not reach the next screen, but a press elsewhere does`, async ({
    newPlayer,
  }) => {
    const ann = await newPlayer(options);
    // On a phone this scrolls the screen.
    await ann.openOptions();
    await ann.page.locator('.aside').scrollIntoViewIfNeeded();
    const twoPlayers = await centreOf(ann.button('Two players'));
    await holdGuards(ann);
    await press(ann, twoPlayers);
    await expect(ann.status).toContainText('turn');
    // Too slow for the browser to count the two as a double tap.
    await ann.page.waitForTimeout(450);
    await press(ann, twoPlayers);

    await ann.take(1);
    await ann.seesBoard(/^\w\.{8}$/);
    await ann.press('Undo');
    await ann.seesBoard('.........');
  });
}

test('a press meant for Resign does not open the review when the opponent resigns first', async ({
  ann,
  cy,
}) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  await ann.take(5);
  const resign = await centreOf(ann.button('Resign'));
  await expect(ann.page.locator('.press-guard')).toHaveCount(0);
  await holdGuards(ann);
  await cy.sees(id, { moves: [5] });
  await cy.send(id, 'resign');
  await expect(ann.button('Review')).toBeVisible();
  await ann.page.mouse.click(...resign);
  await expect(ann.status).toHaveText('You win!');
});

test('a press meant for Leave does not pause an entrant when the host starts first', async ({ ann, cy }) => {
  const tournament = await Tournament.create(cy);
  await ann.open(tournament.url);
  // Not `centreOf`, whose trial would count as her own press.
  await expect(ann.button('Leave')).toBeVisible();
  await holdGuards(ann);
  await tournament.send('start');
  await expect(ann.button('Pause')).toHaveCSS('pointer-events', 'none');
});

test('a control that a press has brought up still works when the guard has gone', async ({ ann }) => {
  await ann.reach('Run a tournament');
  await expect(ann.button('Create the tournament')).toBeVisible();
  await expect(ann.page.locator('.press-guard')).toHaveCount(0);
  await holdGuards(ann);
  await ann.press('Create the tournament');
  await expect(ann.button('Manage')).toHaveCSS('pointer-events', 'auto');
  await ann.page.locator('.press-guard').evaluate((guard) => guard.getAnimations()[0].finish());
  await expect(ann.page.locator('.press-guard')).toHaveCount(0);
  await expect(ann.button('Manage')).toHaveCSS('pointer-events', 'auto');
});

test("a second tap in Manage neither answers the host's question nor presses what that has moved", async ({
  newPlayer,
  cy,
}) => {
  const ann = await newPlayer(PHONE);
  await ann.reach('Run a tournament');
  await ann.press('Create the tournament');
  await (await Tournament.shownTo(ann, cy)).enter(cy);
  await ann.press('Manage');
  await ann.page.getByLabel('Player', { exact: true }).selectOption({ index: 1 });
  const remove = await centreOf(ann.button('Remove'));
  const release = await holdGuards(ann);
  await ann.page.touchscreen.tap(...remove);
  await expect(ann.button('Yes, remove')).toBeVisible();
  // Which of them comes under the finger depends on the screen's size.
  for (const name of ['Yes, remove', 'Close the entries']) {
    await ann.button(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await ann.button(name).boundingBox();
    await ann.page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await expect(ann.button('Cancel')).toBeFocused();
  await release();
  await ann.press('Cancel');
  await ann.sees('1 player');
  await expect(ann.button('Close the entries')).toBeVisible();
});

test('a press does not land on the square that the banner has pushed under it', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  await ann.take(5);
  await cy.sees(id, { moves: [5] });
  await ann.press('Menu');
  await ann.press('Two players');
  const square = await centreOf(ann.square(5));
  await expect(ann.page.locator('.press-guard')).toHaveCount(0);
  const release = await holdGuards(ann);
  await cy.take(id, 1);
  await expect(ann.banner).toContainText('your turn');
  await ann.page.mouse.click(...square);
  await release();
  await ann.take(1);
  await ann.seesBoard(/^\w\.{8}$/);
});

test('a double click leaves a dialog open', async ({ ann }) => {
  await ann.openAnalysis();
  for (const name of ['Paste moves', 'Play on']) {
    await ann.button(name).dblclick({ delay: 60 });
    await ann.press('Close');
    await expect(ann.page.getByRole('dialog')).toHaveCount(0);
  }
});
