import { expect, hold, inTurnOrder, takeTurns, test } from './support/index.ts';

test('an invite waits for a host who has closed the tab, and tells them on their return', async ({
  server,
  ann,
  cy,
}) => {
  await ann.invite();
  await expect(ann.page.getByLabel('Clock')).toHaveValue('No time limit');
  await ann.sees('You may close this tab');
  const id = ann.gameId();
  await ann.page.close();
  const { turn, you } = await cy.join(id);
  if (turn.player === you) await cy.take(id, 5);

  await cy.sees(id, { clock: { kind: 'none' }, claim_at: null });

  const back = await ann.newTab(server.url);
  await expect(back.banner).toContainText('Cy has joined your game. It is your turn.');
  await expect(back.page).toHaveTitle(/^Cy has joined your game/);
  await back.followBanner();
  await expect(back.status).toContainText('Your turn');
  await expect(back.clocks).toHaveCount(0);
  await expect(back.page.locator('.ticker')).toBeEmpty();
  await back.take(1);
  await cy.sees(id, { turn: { player: you } });
});

test('the invited see who asks, the game and the clock, also as the host changes it', async ({
  ann,
  bob,
}) => {
  await ann.useName('Ann');
  await ann.invite();
  await bob.openCode(ann.gameId());
  await bob.sees('Ann invites you to play');
  await bob.sees(/^Classic: Take turns/);
  const terms = bob.page.locator('.terms');
  await expect(terms).toHaveText('No time limit');

  const choice = ann.page.getByLabel('Clock');
  await choice.selectOption('3 days a move');
  await expect(terms).toHaveText('3 days a move, from when you join');

  // The arrow keys choose each clock that they pass, and the first of those is slow to arrive.
  const held = await hold(ann.page, '**/clock', { times: 1 });
  for (const clock of ['1 day a move', '10 s a move', '3 min each + 2 s a move'])
    await choice.selectOption(clock);
  await Promise.all([
    ann.page.waitForResponse((answer) => answer.request().postData()?.includes('86400')),
    (await held()).continue(),
  ]);
  await expect(terms).toHaveText('3 min each + 2 s a move, from when you join');
  await ann.sees('It starts as soon as your friend joins.');

  await ann.page.route('**/clock', (route) => route.abort());
  await choice.selectOption('1 day a move');
  await expect(ann.refusal).toContainText('cannot be reached');
  await expect(choice).toHaveValue('3 min each + 2 s a move');

  await ann.page.unrouteAll();
  const join = await hold(bob.page, '**/join');
  await bob.press('Join');
  await choice.selectOption('10 min each + 5 s a move');
  await expect(terms).toContainText('10 min each');
  await (await join()).continue();
  await bob.sees('The clock was changed as you joined: 10 min each + 5 s a move.');
  const [first, second] = await inTurnOrder(ann, bob);
  await takeTurns([first, second], [5]);
  for (const { page } of [first, second])
    await expect(page.locator('.card.active .clock.running')).toHaveText(/^9:\d\d$/);
});

test('a game that ends while the page is closed is told of until that is dismissed', async ({
  server,
  ann,
  cy,
}) => {
  await ann.invite();
  const id = ann.gameId();
  await ann.page.close();
  await cy.join(id);
  await cy.send(id, 'resign');

  const back = await ann.newTab(server.url);
  await expect(back.banner).toContainText('Your game with Cy (Classic) is over.');
  await back.page.reload();
  await expect(back.banner).toContainText('Your game with Cy (Classic) is over.');
  await back.press('Dismiss');
  await back.page.close();
  const later = await ann.newTab(server.url);
  await later.press('History and saves');
  await later.sees('You win!');
  await later.press('Menu');
  await later.invite();
  await later.press('Menu');
  await later.sees('Open invite');
  await expect(later.banner).toBeEmpty();
});

test('a game that the server cannot read does not hide the others', async ({ server, ann, cy }) => {
  await ann.invite();
  const damaged = ann.gameId();
  await ann.press('Menu');
  await ann.joinBot(cy);
  await ann.page.goto('about:blank');
  await cy.join(damaged);
  await cy.send(damaged, 'resign');
  await ann.page.route(`**/games/${damaged}`, (route) =>
    route.fulfill({ status: 500, json: { code: 'internal', detail: 'the row is damaged' } }),
  );
  await ann.page.goto(server.url);
  await expect(ann.page.locator('.entry.due')).toContainText('Your turn');
});
