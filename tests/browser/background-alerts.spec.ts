import { expect, NO_LIMIT, test } from './support/index.ts';

for (const way of ['socket', 'long polls']) {
  test(`any screen tells of a game by its strip, title and sound: ${way}`, async ({
    newRemotePlayer,
    otherDeviceOf,
    cy,
  }) => {
    const [ann, network] = await newRemotePlayer();
    network.dropsUpgrades = way === 'long polls';
    const entries = ann.page.locator('.entry');
    const isTold = async (news) => {
      await expect(ann.banner.getByRole('link')).toHaveText(news);
      await expect(ann.page).toHaveTitle(`${news} · Tic-tac-toe`);
      await ann.hears('calling');
    };
    await ann.listen();
    const device = await otherDeviceOf(ann);
    const { id } = await device.invite(NO_LIMIT);
    await expect(entries).toHaveText([/Open invite/]);
    await cy.join(id);
    await isTold('Cy has joined your game.');
    await expect(entries).toHaveText([/Ann v Cy.*Cy's turn/]);
    await ann.press('Dismiss');
    await expect(ann.page).toHaveTitle('Tic-tac-toe');

    await ann.press('Two players');
    await cy.take(id, 5);
    await isTold('It is your turn against Cy.');
    await ann.followBanner();
    await ann.seesBoard('....X....');
    await expect(ann.banner).toBeEmpty();
    await expect(ann.page).toHaveTitle(/^Your turn/);
    await ann.take(1);
    await cy.sees(id, { moves: [5, 1] });

    await ann.press('Load');
    await cy.offer(id, 'draw');
    await isTold('Cy offers a draw.');
    await ann.press('Menu');
    await cy.send(id, 'resign');
    await isTold('Your game with Cy is over.');
    await expect(entries).toHaveText([/Ann v Cy.*You win!/]);
  });
}

test('what happened while the page was cut off is told once it is back, despite a lost answer', async ({
  newRemotePlayer,
  otherDeviceOf,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  const { id } = await (await otherDeviceOf(ann)).invite({ ...NO_LIMIT, first: 1 });
  await ann.sees('Open invite');
  network.cut();
  await cy.join(id);
  network.restore();
  await expect(ann.banner).toContainText('Cy has joined your game. It is your turn.');
  await expect(ann.banner).toHaveCSS('font-weight', '600');

  await ann.page.route(`**/games/${id}`, (route) => route.abort(), { times: 1 });
  await cy.send(id, 'resign');
  await expect(ann.banner).toContainText('Your game with Cy is over.');
});

test('games that wait for me come first, however many were cancelled or finished since', async ({
  ann,
  otherDeviceOf,
  cy,
}) => {
  const device = await otherDeviceOf(ann);
  const start = async (first) => (await cy.join((await device.invite({ ...NO_LIMIT, first })).id)).id;
  await start(1);
  const theirs = await start(2);
  await device.invite(NO_LIMIT);
  for (let games = 0; games < 5; games++) await cy.send(await start(1), 'resign');
  for (let games = 0; games < 5; games++) await device.send((await device.quickMatch()).id, 'cancel');

  await ann.page.reload();
  await ann.press('History');
  const states = ann.page.locator('.entry .state');
  const won = Array(5).fill('You win!');
  await expect(states).toHaveText([/Your turn/, /Cy's turn/, /Waiting for/, ...won]);
  await expect(ann.button('Show more')).toHaveCount(0);
  const link = ann.page.locator(`.entry[href$="${theirs}"]`);
  await link.focus();
  await cy.take(theirs, 5);
  await expect(states).toHaveText([/Your turn/, /Your turn/, /Waiting for/, ...won]);
  await expect(link).toBeFocused();
});
