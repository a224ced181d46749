import { expect, inTurnOrder, takeTurns, test } from './support/index.ts';

// As most players have it.
test.use({ serviceWorkers: 'allow' });

test('two friends play by link, over the socket', async ({ ann, bob }) => {
  const sent = [];
  ann.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload).type)),
  );
  for (const player of [ann, bob]) await player.hasOfflineCopy();
  await bob.join(await ann.invite());
  const [first, second] = await inTurnOrder(ann, bob);
  await takeTurns([first, second], [1, 4]);
  await second.page.reload();
  await takeTurns([first, second], [2, 5, 3]);
  await expect(first.status).toHaveText('You win!');
  await expect(second.status).toHaveText(/^Player \d wins!$/);
  expect(sent).toContain('move');
});

test('a friend joins by typing the code, and a mistyped one stays to be corrected', async ({ bob, cy }) => {
  await bob.openCode('hello');
  await bob.sees('a code is 8 letters and digits');
  await expect(bob.page.getByLabel('Game code')).toHaveValue(/^hello$/i);

  const { id } = await cy.invite();
  const code = id.replace(/.{4}/, '$& ');
  const mistyped = code.slice(0, -1) + (code.endsWith('A') ? 'B' : 'A');
  await bob.openCode(mistyped.toLowerCase().replace(' ', '-'));
  await bob.sees('There is no game with this code');
  const field = bob.page.getByLabel('Game code');
  await expect(field).toHaveValue(mistyped);
  for (const key of ['End', 'Backspace', code.at(-1).toLowerCase(), 'Enter']) await field.press(key);
  await bob.press('Join');
  await bob.take(5);
  await cy.sees(id, { moves: [5] });
});

test('a link that was copied with its sentence opens, and a right-to-left name is isolated in the title', async ({
  ann,
  newBot,
}) => {
  const host = await newBot('سلمى');
  const { id, url } = await host.invite({ first: 1 });
  await ann.page.goto(`${url}。快来`);
  await ann.press('Join');
  await ann.press('Menu');
  await host.take(id, 5);
  await expect(ann.page).toHaveTitle(/\u2068سلمى\u2069/);
});
