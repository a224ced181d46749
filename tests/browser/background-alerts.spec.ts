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

    await ann.reach('Load');
    await cy.offer(id, 'draw');
    await isTold('Cy offers a draw.');
    await ann.press('Menu');
    await cy.send(id, 'resign');
    await isTold('Your game with Cy (Classic) is over. You win! Cy resigned.');
    await expect(entries).toHaveText([/Ann v Cy.*You win!/]);

    await ann.press('Dismiss');
    await cy.send(id, 'rematch');
    await isTold('Cy wants to play again.');
    await cy.endOffer(id);
    await expect(ann.banner).toBeEmpty();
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
  await expect(ann.banner.getByRole('link')).toHaveCSS('font-weight', '600');

  await ann.page.route(`**/games/${id}`, (route) => route.abort(), { times: 1 });
  await cy.send(id, 'resign');
  await expect(ann.banner).toContainText('Your game with Cy (Classic) is over.');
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
  await ann.press('History and saves');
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

test('the nearest time limit comes first, with its clock, and stays once it has been seen', async ({
  ann,
  otherDeviceOf,
  newBot,
  cy,
}) => {
  const [device, dee] = [await otherDeviceOf(ann), await newBot('Dee')];
  const start = async (bot, seconds) =>
    (await device.join((await bot.invite({ clock: { kind: 'turn', seconds } })).id)).id;
  const soon = await start(cy, 90);
  await start(dee, 86_400);
  const clock = ann.banner.getByRole('timer');
  await expect(ann.banner).toHaveText(/Cy.*1:\d\d\+1 more$/);
  await expect(clock).toHaveAttribute('aria-live', 'off');
  await expect(ann.page.locator('.entry')).toHaveText([/Cy v Ann.*1:\d\d$/]);

  await ann.followBanner();
  await expect(ann.banner).toHaveText(/Dee.*2[34] h$/);
  await ann.press('Menu');
  await ann.banner.getByRole('link', { name: '+1 more' }).click();
  await expect(ann.page.locator('.game-row')).toHaveText([/Cy v Ann.*1:\d\d$/, /Dee v Ann.*2[34] h$/]);
  await expect(ann.banner).toHaveText(/^It is your turn against Cy.1:/);

  const link = await ann.banner.getByRole('link').first().elementHandle();
  const place = await link.boundingBox();
  await ann.skipTime(70);
  await expect(clock).toHaveClass(/low/);
  expect(await link.boundingBox()).toEqual(place);
  await ann.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(clock).not.toHaveClass(/low/);

  await device.take(soon, 5);
  await expect(ann.banner).toHaveText(/Dee.*2[34] h$/);
});

test("the banner's clock follows a step of the server's", async ({ ann, otherDeviceOf, cy }) => {
  const sockets = [];
  await ann.page.routeWebSocket(/guests\/me\/ws$/, (socket) => {
    socket.connectToServer();
    sockets.push(socket);
  });
  await ann.page.reload();
  const device = await otherDeviceOf(ann);
  const { deadline } = await device.join((await cy.invite({ clock: { kind: 'turn', seconds: 90 } })).id);
  await expect(ann.banner.getByRole('timer')).toHaveText(/^1:/);
  await expect.poll(() => sockets.length).toBe(1);
  sockets[0].send(JSON.stringify({ type: 'time', time: new Date(Date.parse(deadline) - 600_000) }));
  await expect(ann.banner.getByRole('timer')).toHaveText(/^9:/);
});

test('news does not hide a place in the queue, and is no news to a later tab', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, { ...NO_LIMIT, first: 1 });
  await ann.press('Menu');
  const tab = await ann.newTab();
  await tab.sees("Cy's turn");
  await expect(tab.banner).toBeEmpty();

  await ann.queue();
  await ann.press('Play the computer meanwhile');
  await cy.take(id, 5);
  await expect(ann.banner.getByRole('link')).toHaveText([/^Looking for/, 'It is your turn against Cy.']);
  await expect(tab.banner).toContainText('It is your turn against Cy.');
  await ann.press('Dismiss');
  await expect(tab.banner).toBeEmpty();
});
