import { setTimeout as sleep } from 'node:timers/promises';
import { expect, NO_LIMIT, startOnline, startQuickMatch, takeTurns, test } from './support/index.ts';
import { behindNginx } from './support/nginx.ts';
import { HURRIED, HURRY } from './support/server.ts';

test('a phone sleeps for two minutes, waiting or mid-game, and keeps its seat', async ({
  server,
  newRemotePlayer,
  ann,
  bob,
}) => {
  test.slow();
  await server.start([], HURRIED);
  const [[playing, network], [waiting, otherNetwork]] = [await newRemotePlayer(), await newRemotePlayer()];
  await takeTurns(await startQuickMatch(playing, ann), [5]);
  const link = await waiting.invite();

  const phones = await Promise.all([playing, waiting].map(({ page }) => page.context().newCDPSession(page)));
  for (const phone of phones) await phone.send('Page.setWebLifecycleState', { state: 'frozen' });
  for (const each of [network, otherNetwork]) each.silence();
  await ann.take(1);
  await bob.join(link);
  await sleep(120_000 / HURRY);
  for (const player of [ann, bob]) await expect(player.page.locator('.cards')).toContainText('away');

  for (const each of [network, otherNetwork]) each.mend();
  for (const phone of phones) await phone.send('Page.setWebLifecycleState', { state: 'active' });
  for (const player of [ann, bob])
    await expect(player.page.locator('.cards')).toContainText('online', { timeout: 60_000 });
  await playing.seesBoard(await ann.board());
  await takeTurns([playing, ann], [9]);
  await expect(waiting.page.locator('.card').first()).toContainText('you');
  await expect(waiting.status).toContainText('turn');
});

test('behind nginx at /ttt/ everything works, also after 90 s idle', async ({ server, newPlayer }) => {
  test.slow();
  await behindNginx(server, async (url) => {
    const [ann, bob] = [await newPlayer({ url, serviceWorkers: 'allow' }), await newPlayer({ url })];
    await ann.hasOfflineCopy();
    expect(await ann.invite()).toMatch(`${url}/g/`);
    await expect(ann.page.getByAltText('QR code')).not.toHaveJSProperty('naturalWidth', 0);
    await ann.press('Menu');
    const players = await startOnline(ann, bob);
    await bob.page.reload({ waitUntil: 'commit' });
    const guestSocket = bob.page.waitForEvent('websocket', (socket) => socket.url().endsWith('/me/ws'));
    await Promise.all([takeTurns(players, [1, 4]), guestSocket]);
    await expect(bob.page.locator('.cards')).toContainText('online');
    let reconnections = 0;
    for (const { page } of players) page.on('websocket', () => reconnections++);
    await sleep(90_000 / HURRY);
    await takeTurns(players, [2, 5, 3]);
    expect(reconnections).toBe(0);

    await ann.press('Menu');
    await ann.page.getByRole('link', { name: 'Write a bot' }).click();
    const [reference] = await Promise.all([
      ann.page.waitForEvent('popup'),
      ann.page.getByRole('link', { name: 'API reference' }).click(),
    ]);
    await reference.getByText('Become a guest').click();
    await reference.getByRole('button', { name: 'Try it out' }).click();
    await reference.getByRole('button', { name: 'Execute' }).click();
    await expect(reference.locator('.live-responses-table')).toContainText('"token"');
  });
});

for (const fault of ['cut', 'silence']) {
  test(`after a ${fault} the page says so, and catches up unaided`, async ({ newRemotePlayer, bob }) => {
    const [ann, network] = await newRemotePlayer();
    await takeTurns(await startQuickMatch(ann, bob), [5]);
    network[fault]();
    await bob.take(1);
    await ann.sees('Reconnecting');
    network.cut();
    await expect(bob.page.locator('.cards')).toContainText('away');
    await sleep(3_000);
    network.mend();
    await takeTurns([ann, bob], [3, 2, 7]);
    await expect(ann.status).toHaveText('You win!');
  });
}

test('a page that is cut off says what may have happened, and then what has', async ({
  server,
  newRemotePlayer,
  cy,
}) => {
  await server.start(['--claim-after', '2']);
  const [ann, network] = await newRemotePlayer();
  const id = await ann.joinBot(cy);
  network.cut();
  await expect(() => cy.send(id, 'claim')).toPass({ intervals: [200] });
  await expect(ann.remark).toHaveText(
    'Reconnecting… Unless the server is down, time is up and the game may be over.',
  );
  network.mend();
  await expect(ann.remark).toHaveText('You ran out of time.');

  await ann.press('Menu');
  await ann.joinBot(cy, NO_LIMIT);
  network.cut();
  await expect(ann.remark).toHaveText('Reconnecting… This game has no time limit.');
});

test('while the server is down nobody is hurried or offered a claim, and a move waits for it', async ({
  server,
  ann,
  bob,
}) => {
  await takeTurns(await startQuickMatch(ann, bob), [5, 1]);
  await server.kill();
  for (const player of [ann, bob]) {
    await expect(player.remark).toHaveText('Reconnecting… Unless the server is down, the clock is running.');
    await player.skipTime(200);
    await expect(player.remark).toContainText('time is up');
    await expect(player.page.locator('.ticker')).toBeEmpty();
    await expect(player.button('Claim the win')).toHaveCount(0);
  }
  await ann.take(3);
  await ann.sees('Your move is not sent yet');
  await server.start();
  await bob.sees(/^[12]:\d\d left to move/);
  await takeTurns([bob, ann], [2, 7]);
  await expect(ann.status).toHaveText('You win!');
});

test('with lag, a double tap and a tap elsewhere are one move, shown at once', async ({
  newRemotePlayer,
  bob,
}) => {
  const [ann, network] = await newRemotePlayer();
  await startQuickMatch(ann, bob);
  network.delayMs = 500;
  const shownBeforeAnyAnswer = await ann.page.evaluate(async () => {
    const squares = document.querySelectorAll('.square');
    for (const index of [4, 4, 0]) squares[index].click();
    await new Promise((resolve) => setTimeout(resolve));
    return squares[4].ariaLabel;
  });
  expect(shownBeforeAnyAnswer).toMatch(/Square 5, [XO]/);
  await takeTurns([bob, ann], [9]);
  await expect(ann.status).toContainText('Your turn');
  for (const player of [ann, bob]) await player.seesBoard(/^\.{4}\w\.{3}\w$/);
});

test('a move that is refused is taken back', async ({ newRemotePlayer, bob }) => {
  const [ann, network] = await newRemotePlayer();
  await startQuickMatch(ann, bob);
  network.cut();
  await ann.take(5);
  await ann.seesBoard(/^\.{4}\w/);
  await bob.resign();
  await expect(bob.status).toContainText('wins!');
  network.mend();
  await expect(ann.status).toHaveText('You win!');
  await ann.seesBoard('.........');
});

test('behind a proxy that drops upgrades, the game goes on by polling', async ({ newRemotePlayer, bob }) => {
  const [ann, network] = await newRemotePlayer();
  network.dropsUpgrades = true;
  const players = await startOnline(ann, bob);
  await expect(bob.page.locator('.cards')).toContainText('online');
  await takeTurns(players, [1, 4, 2, 5, 3]);
  await expect(players[0].status).toHaveText('You win!');
  await expect(bob.page.locator('.cards')).toContainText('online');
  await ann.press('Menu');
  await expect(bob.page.locator('.cards')).toContainText('away');
});

test('a join whose answer is lost still seats the player', async ({ ann, bob }) => {
  await bob.page.route('**/join', async (route) => route.fetch().then(() => route.abort()));
  await takeTurns(await startOnline(ann, bob), [1, 2]);
});

test('a socket whose first auth fails starts afresh', async ({ ann, bob }) => {
  let hasFailed = false;
  await ann.page.routeWebSocket(/games\/\w+\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (hasFailed) server.send(message);
      else socket.send(JSON.stringify({ type: 'error', code: 'unavailable', detail: 'try again' }));
      hasFailed = true;
    });
  });
  await ann.page.reload();
  await takeTurns(await startQuickMatch(ann, bob), [1, 2]);
});
