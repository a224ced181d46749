import { expect, hold, inTurnOrder, takeTurns, test } from './support/index.ts';

test('two tabs of one browser play each other', async ({ ann }) => {
  await ann.press('Play a friend online');
  await expect(ann.status).toContainText('Waiting for');
  const tab = await ann.newTab();
  await tab.press('Join as the other player');
  await tab.sees('This tab now plays the other side');
  const players = await inTurnOrder(ann, tab);
  await takeTurns(players, [1, 4]);
  const status = await tab.status.innerText();
  await tab.press('Menu');
  await tab.page.locator('.entry', { hasText: status }).click();
  await tab.page.reload();
  await takeTurns(players, [2, 5, 3]);
  // In one window only one of them is in view, and its request must wait for the other.
  await players[0].press('Play again');
  await players[0].setHidden(true);
  await players[1].sees('wants to play again');
  await expect(players[1].page.locator('.cards')).not.toContainText('away');
  await players[1].press('Play again');
  await takeTurns([players[1], players[0]], [9, 8]);
});

test('a tab keeps its side when the answer to its join is lost, and in a rematch opened from the menu', async ({
  ann,
}) => {
  await ann.invite();
  const tab = await ann.newTab();
  await tab.page.route('**/join', (route) => route.fetch().then(() => route.abort()));
  await tab.press('Join as the other player');
  const seesSides = async () => {
    await expect(ann.page.locator('.card', { hasText: 'you' })).toContainText('Player 1');
    await expect(tab.page.locator('.card', { hasText: 'you' })).toContainText('Player 2');
  };
  const [first, second] = await inTurnOrder(ann, tab);
  await seesSides();
  await tab.resign();
  await ann.press('Play again');
  await tab.sees('wants to play again');

  const held = await hold(tab.page, '**/rematch');
  await tab.press('Play again');
  const rematch = await held();
  await tab.press('Menu');
  await rematch.continue();
  await tab.page.locator('.entry', { hasText: second === tab ? 'Your turn' : "Player 1's turn" }).click();
  await expect(tab.status).toContainText('turn');
  await seesSides();
  await takeTurns([second, first], [5, 1]);
});

test('a tab whose second guest has been forgotten in a copy of it stops being that guest', async ({
  server,
  ann,
}) => {
  await ann.invite();
  const tab = await ann.newTab();
  await tab.press('Join as the other player');
  await inTurnOrder(ann, tab);
  const secondGuest = () => tab.page.evaluate(() => sessionStorage.getItem('tictactoe:/:second-guest:1'));
  const headers = { authorization: `Bearer ${(await secondGuest()).split(' ')[0]}` };
  await fetch(`${server.url}/api/v1/guests/me`, { method: 'DELETE', headers });
  await expect.poll(secondGuest).toBeNull();
  await expect(tab.status).toContainText('win');
  await expect(tab.remark).not.toContainText('Reconnecting');
});
