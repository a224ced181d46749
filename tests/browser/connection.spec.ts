import {
  expect,
  NO_LIMIT,
  type Player,
  startOnline,
  startQuickMatch,
  takeTurns,
  test,
} from './support/index.ts';

/** Lets the page's heartbeat, and then its wait for the pong, run out. It needs `page.clock` installed. */
async function skipMinutes({ page }: Player): Promise<void> {
  for (let minutes = 0; minutes < 2; minutes++) await page.clock.fastForward(60_000);
}

test('a phone sleeps for two minutes, waiting or mid-game, and keeps its seat', async ({
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  await ann.page.clock.install();
  const phone = await ann.page.context().newCDPSession(ann.page);
  const sleepThrough = async (event: () => Promise<unknown>) => {
    await phone.send('Page.setWebLifecycleState', { state: 'frozen' });
    network.silence();
    await event();
    network.restore();
    await phone.send('Page.setWebLifecycleState', { state: 'active' });
    await skipMinutes(ann);
  };
  await ann.choose('Classic', { 'Who starts': 'I do', 'My mark': 'X' });
  await ann.invite();
  const id = ann.gameId();
  await sleepThrough(() => cy.join(id));
  await expect(ann.status).toContainText('Your turn');
  await ann.take(5);
  await cy.sees(id, { moves: [5] });

  await sleepThrough(() => cy.take(id, 1));
  await ann.seesBoard('O...X....');
  await ann.take(9);
  await cy.sees(id, { moves: [5, 1, 9] });
});

test('after a cut or a silence the page says so, and catches up unaided', async ({
  newRemotePlayer,
  bob,
}) => {
  const [ann, network] = await newRemotePlayer();
  await ann.page.clock.install();
  await takeTurns(await startQuickMatch(ann, bob), [5]);
  for (const [failure, theirs, mine] of [
    ['cut', 1, 3],
    ['silence', 2, 7],
  ] as const) {
    network[failure]();
    await bob.take(theirs);
    if (failure === 'silence') await skipMinutes(ann);
    await ann.sees('Reconnecting');
    network.cut();
    await expect(bob.page.locator('.cards')).toContainText('away');
    network.restore();
    await expect(bob.page.locator('.cards')).toContainText('online');
    await takeTurns([ann, bob], [mine]);
  }
  await expect(ann.status).toHaveText('You win!');
});

test('while the server is down nobody is hurried, and a move waits for it', async ({ server, ann, cy }) => {
  const id = await ann.joinBot(cy);
  await expect(ann.page.locator('.cards')).toContainText('away');
  await server.kill();
  await expect(ann.remark).toHaveText('Reconnecting… Unless the server is down, the clock is running.');
  await ann.skipTime(200);
  await expect(ann.remark).toContainText('time is up');
  await expect(ann.page.locator('.ticker')).toBeEmpty();
  await ann.take(5);
  await ann.sees('Your move is not sent yet');
  await server.start();
  await cy.take(id, 1);
  await ann.sees(/^[12]:\d\d left to move/);
});

test('a move shows at once, counts once however often it is tapped, and is taken back if refused', async ({
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  const id = await ann.joinBot(cy, NO_LIMIT);
  await expect(ann.page.locator('.cards')).toContainText('away');
  network.delayMs = 200;
  const shownBeforeAnyAnswer = await ann.page.evaluate(async () => {
    const squares = document.querySelectorAll('.square');
    for (const index of [4, 4, 0]) squares[index].click();
    await new Promise((resolve) => setTimeout(resolve));
    return squares[4].ariaLabel;
  });
  expect(shownBeforeAnyAnswer).toMatch(/Square 5, X/);
  expect((await cy.take(id, 9)).moves).toEqual([5, 9]);
  await ann.seesBoard('....X...O');

  network.delayMs = 0;
  network.cut();
  await ann.take(1);
  await ann.seesBoard('X...X...O');
  await cy.send(id, 'resign');
  network.restore();
  await expect(ann.status).toHaveText('You win!');
  await ann.seesBoard('....X...O');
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

test('neither a lost answer to Join nor a failed auth costs the player their seat', async ({ ann, cy }) => {
  await ann.page.route('**/join', async (route) => route.fetch().then(() => route.abort()));
  const id = await ann.joinBot(cy, NO_LIMIT);
  await ann.take(5);
  await cy.take(id, 1);

  let sockets = 0;
  await ann.page.routeWebSocket(/games\/\w+\/ws$/, (socket) => {
    const [server, isFirst] = [socket.connectToServer(), ++sockets === 1];
    socket.onMessage((message) => {
      if (isFirst) socket.send(JSON.stringify({ type: 'error', code: 'unavailable', detail: 'try again' }));
      else server.send(message);
    });
  });
  await ann.page.reload();
  await expect.poll(() => sockets).toBe(2);
  await ann.take(9);
  await cy.sees(id, { moves: [5, 1, 9] });
});

test('a move made with seconds left while the server is dead still counts', async ({ server, ann, cy }) => {
  const id = await ann.joinBot(cy, { clock: { kind: 'turn', seconds: 4 } });
  await server.kill();
  await ann.take(5);
  await ann.sees('Your move is not sent yet');
  await ann.skipTime(60);
  await server.start();
  await cy.sees(id, { moves: [5], status: 'playing' });
});
