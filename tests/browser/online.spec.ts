import { expect, inTurnOrder, startOnline, takeTurns, test } from './support/index.ts';

test('two friends play by link, over the socket', async ({ ann, bob }) => {
  const sent = [];
  ann.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload).type)),
  );
  const [first, second] = await startOnline(ann, bob);
  await takeTurns([first, second], [1, 4]);
  await second.page.reload();
  await takeTurns([first, second], [2, 5, 3]);
  await expect(first.status).toHaveText('You win!');
  await expect(second.status).toHaveText(/^Player \d wins!$/);
  expect(sent).toContain('move');
});

test('a friend joins by typing the code, and a wrong code says so', async ({ ann, bob }) => {
  await ann.invite();
  await expect(ann.status).toContainText('Waiting for');
  for (const code of ['aaaa-aaaa', (await ann.page.locator('.code').innerText()).toLowerCase()]) {
    await bob.page.getByLabel('Game code').fill(code);
    await bob.press('Open');
    if (code === 'aaaa-aaaa') await bob.sees('There is no game with this code');
  }
  await bob.press('Join');
  await takeTurns(await inTurnOrder(ann, bob), [5]);
});

test('quick match pairs two players, and the host starts', async ({ ann, bob }) => {
  await ann.press('Quick match');
  await expect(ann.status).toContainText('Waiting for');
  await bob.press('Quick match');
  await takeTurns([ann, bob], [1, 2, 3, 5, 4, 6, 8, 7, 9]);
  await expect(bob.status).toHaveText('Draw');
});

test('a code that cannot be one says what codes look like', async ({ ann }) => {
  await ann.page.getByLabel('Game code').fill('hello');
  await ann.press('Open');
  await ann.sees('a code is 8 letters and digits');
});

for (const way of ['Play a friend online', 'Quick match']) {
  test(`two tabs of one browser play each other: ${way}`, async ({ ann }) => {
    await ann.press(way);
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
    for (const player of players) await player.press('Play again');
    await takeTurns([players[1], players[0]], [9, 8]);
  });
}
