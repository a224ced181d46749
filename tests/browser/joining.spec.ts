import { expect, inTurnOrder, startOnline, takeTurns, test } from './support/index.ts';

// As most players have it.
test.use({ serviceWorkers: 'allow' });

test('two friends play by link, over the socket', async ({ ann, bob }) => {
  const sent = [];
  ann.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload).type)),
  );
  for (const player of [ann, bob]) await player.hasOfflineCopy();
  const [first, second] = await startOnline(ann, bob);
  await takeTurns([first, second], [1, 4]);
  await second.page.reload();
  await takeTurns([first, second], [2, 5, 3]);
  await expect(first.status).toHaveText('You win!');
  await expect(second.status).toHaveText(/^Player \d wins!$/);
  expect(sent).toContain('move');
});

test('a friend joins by typing the code, and a mistyped one stays to be corrected', async ({ ann, bob }) => {
  await ann.invite();
  const code = await ann.page.locator('.code').innerText();
  const mistyped = code.slice(0, -1) + (code.endsWith('A') ? 'B' : 'A');
  await bob.openCode(mistyped.toLowerCase().replace(' ', '-'));
  await bob.sees('There is no game with this code');
  const field = bob.page.getByLabel('Game code');
  await expect(field).toHaveValue(mistyped);
  for (const key of ['End', 'Backspace', code.at(-1).toLowerCase(), 'Enter']) await field.press(key);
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
  await ann.openCode('hello');
  await ann.sees('a code is 8 letters and digits');
  await expect(ann.page.getByLabel('Game code')).toHaveValue(/^hello$/i);
});
