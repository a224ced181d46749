import { expect, startOnline, takeTurns, test } from './support/index.ts';
import { behindNginx } from './support/nginx.ts';

test('behind nginx at /ttt/ everything works, also after idling past its timeout', { tag: '@all' }, async ({
  server,
  newPlayer,
}) => {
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
    // nginx cuts off a long poll once its timeout has passed, and the sockets have been idle for longer.
    const game = `${url}/api/v1/games/${ann.gameId()}`;
    const { version } = await (await fetch(game)).json();
    expect((await fetch(`${game}?after=${version}`)).status).toBe(504);
    await takeTurns(players, [2, 5, 3]);
    expect(reconnections).toBe(0);

    await ann.press('Menu');
    await ann.reach('Write a bot');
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
