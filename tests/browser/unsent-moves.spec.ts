import { expect, NO_LIMIT, test } from './support/index.ts';

/** The player makes a move that cannot be sent, though the page itself still loads. Gives the way to restore that. */
async function moveWhileCutOff(player, network, square) {
  const breakConnections = () => {
    network.cut();
    network.restore();
  };
  await expect(player.status).toContainText('Your turn');
  network.swallows = /^\w+ \/api\//;
  // A socket that had not opened yet gives way to a long poll, which must be broken too.
  await expect(async () => {
    breakConnections();
    await expect(player.remark).toContainText('Reconnecting', { timeout: 1_000 });
  }).toPass({ timeout: 15_000 });
  await player.take(square);
  await player.sees('Your move is not sent yet.');
  return () => {
    network.swallows = undefined;
    breakConnections();
  };
}

test('an unsent move is sent from the menu, or else the player is told', async ({ newRemotePlayer, cy }) => {
  const [ann, network] = await newRemotePlayer();
  const id = await ann.joinBot(cy, NO_LIMIT);
  let restore = await moveWhileCutOff(ann, network, 5);
  await ann.press('Menu');
  await expect(ann.banner).toHaveText('Your move is not sent yet.');
  await ann.press('History and saves');
  await ann.sees('The server is out of reach.');
  restore();
  await cy.take(id, 1);
  await expect(ann.banner).toContainText('It is your turn against Cy.');
  await expect(ann.button('Try again')).toHaveCount(0);

  await ann.followBanner();
  restore = await moveWhileCutOff(ann, network, 9);
  await ann.press('Menu');
  await cy.send(id, 'resign');
  restore();
  await expect(ann.refusal).toHaveText('Your online move was not played. The game is over.');
});

test('the menu warns of an unsent move even if no more code can be fetched', async ({
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  await ann.page.clock.install();
  const id = await ann.joinBot(cy, NO_LIMIT);
  const restore = await moveWhileCutOff(ann, network, 5);
  await ann.press('Menu');
  await ann.page.route(/split_watcher/, (route) => route.abort());
  await ann.page.reload();
  await expect(ann.banner).toHaveText('Your move is not sent yet.');
  await ann.page.unroute(/split_watcher/);
  restore();
  await ann.page.clock.fastForward(5_000);
  await cy.sees(id, { moves: [5] });
  await expect(ann.banner).toBeEmpty();
});

test('an unsent move is sent after a reload, but not into a game that was taken back', async ({
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  const id = await ann.joinBot(cy, NO_LIMIT);
  const reload = async () => {
    await ann.page.reload();
    await ann.sees('Opening the game…');
    await ann.sees('Your move is not sent yet.');
  };
  let restore = await moveWhileCutOff(ann, network, 5);
  await reload();
  await ann.page.route('**/api/**', (route) => route.abort());
  await ann.page.reload();
  await ann.sees('This page keeps trying.');
  await ann.sees('Your move is not sent yet.');
  await ann.page.unrouteAll();
  restore();
  await cy.take(id, 1);
  await ann.seesBoard('O...X....');

  await ann.press('Takeback');
  await expect(ann.remark).toContainText('You have asked');
  restore = await moveWhileCutOff(ann, network, 9);
  await reload();
  await cy.accept(id, 'takeback');
  restore();
  await expect(ann.refusal).toHaveText('The game had moved on before this move arrived.');
  await ann.seesBoard('.........');
  await ann.take(2);
  await cy.sees(id, { moves: [2] });
});

test('with no socket, a move keeps its mark through a lost request, a 503 and a hung request', async ({
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  network.dropsUpgrades = true;
  const id = await ann.joinBot(cy, NO_LIMIT);
  const failures = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 503, json: { code: 'unavailable', detail: 'try again' } }),
    () => {},
  ];
  await ann.page.route('**/moves', (route) => (failures.length ? failures.shift()(route) : route.continue()));
  await ann.take(5);
  await expect(ann.remark).toHaveText('Your move is not sent yet.');
  await ann.seesBoard('....X....');
  await cy.sees(id, { moves: [5] });
  await expect(ann.remark).toBeEmpty();
  await expect(ann.refusal).toBeEmpty();
});

test("a move outlasts its tab, even a second seat's", async ({ newRemotePlayer }) => {
  const [ann, network] = await newRemotePlayer();
  await ann.choose('Classic', { 'Who starts': 'They do' });
  await ann.invite();
  const tab = await ann.newTab();
  await tab.press('Join as the other player');
  await tab.sees('This tab now plays the other side');
  await expect(tab.refusal).toBeEmpty();
  const restore = await moveWhileCutOff(tab, network, 5);
  await tab.page.close();
  await expect(ann.banner).toHaveText('Your move is not sent yet.');
  await ann.seesBoard('.........');
  restore();
  await ann.seesBoard(/^\.{4}\w\.{4}$/);
  await expect(ann.banner).toBeEmpty();
});
