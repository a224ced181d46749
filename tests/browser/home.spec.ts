import { expect, NO_LIMIT, test } from './support/index.ts';

const PHONE = { viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true };

test('Classic is one press away, with the options that are folded away', async ({ ann }) => {
  await ann.choose('Ultimate', { Computer: 'Sharp', 'Who starts': 'I do', 'My mark': 'O' });
  await ann.press('Two players');
  await expect(ann.page.getByRole('heading')).toHaveText('Ultimate');
  await ann.press('Menu');
  await ann.page.reload();
  await expect(ann.button('Options: Sharp · I start · I play O')).toHaveAttribute('aria-expanded', 'false');
  await ann.press('Play the computer');
  await expect(ann.page.getByRole('heading')).toHaveText('Classic');
  await expect(ann.status).toHaveText('Your turn (O)');
});

test("a phone's first screen has the whole board and the ways to play, and Home has few controls", async ({
  newPlayer,
}) => {
  const ann = await newPlayer({ ...PHONE, viewport: { width: 390, height: 664 } });
  await expect(ann.page.getByRole('group', { name: 'Board' })).toBeInViewport({ ratio: 1 });
  for (const way of ['Play the computer', 'Two players', 'Play a friend online'])
    await expect(ann.button(way)).toBeInViewport({ ratio: 1 });
  await ann.page.getByRole('checkbox', { name: 'Match me' }).check();
  await ann.square('5').tap();
  await ann.seesBoard(/^....X/);
  await expect(ann.page.getByLabel('Level')).toHaveValue('Match me');

  await ann.press('Menu');
  await ann.choose('Five in a row');
  await expect(ann.page.locator('.entry')).toBeVisible();
  await expect(
    ann.page.locator('a, button:not(.square), input, select').filter({ visible: true }),
  ).toHaveCount(14);
});

test("a click on a desktop's board is the first move of the chosen game", async ({ ann }) => {
  await ann.skipPauses();
  await ann.square('1').click();
  await ann.seesBoard(/^X.*O/);
  await expect(ann.status).toHaveText('Your turn (X)');
  await ann.press('Menu');
  await ann.choose('Five in a row');
  await ann.square('h8').click();
  await expect(ann.page.locator('.moves li')).toHaveText(['X h8', /^O /]);
});

test("a game that waits for me is on a phone's first screen, and moves no button", async ({
  newPlayer,
  otherDeviceOf,
  cy,
}) => {
  const ann = await newPlayer(PHONE);
  await expect(ann.page.getByLabel('Your name')).toHaveCount(0);
  const place = await ann.button('Play the computer').boundingBox();
  await ann.press('Two players');
  await ann.take(5);
  await ann.press('Menu');
  await expect(ann.page.locator('.entry')).toBeInViewport({ ratio: 1 });
  expect(await ann.button('Play the computer').boundingBox()).toEqual(place);
  await expect(ann.button('Play the computer')).toBeInViewport({ ratio: 1 });

  const device = await otherDeviceOf(ann);
  await cy.join((await device.invite({ ...NO_LIMIT, first: 1 })).id);
  await expect(ann.page.locator('.entry')).toHaveText([/Ann v Cy.*Your turn/]);
  await ann.press('History and saves');
  await expect(ann.page.locator('.game-row')).toHaveCount(2);
});

test("a series' score outlasts the menu, at the end of a game and before the next", async ({ ann }) => {
  await ann.choose('Classic', { 'Who starts': 'I do' });
  await ann.press('Two players');
  await ann.take(1, 4, 2, 5, 3);
  for (const next of ['Play again', 'Coach']) {
    await ann.press('Menu');
    await ann.page.getByRole('link', { name: 'Score 1–0' }).click();
    await expect(ann.page.locator('.wins')).toHaveText(['1', '0']);
    await ann.press(next);
  }
});

test('on a phone that lies on its side, every way to play is on the first screen', async ({ newPlayer }) => {
  const ann = await newPlayer();
  for (const [width, height] of [
    [568, 320],
    [844, 390],
    [932, 430],
  ]) {
    await ann.page.setViewportSize({ width, height });
    for (const way of ['Play the computer', 'Quick match'])
      await expect(ann.button(way)).toBeInViewport({ ratio: 1 });
  }
});
