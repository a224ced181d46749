import { expect, NO_LIMIT, position, test } from './support/index.ts';

const nameField = (player) => player.page.getByLabel('Your name');
const hasName = (player, name) =>
  expect.poll(() => player.page.evaluate(() => localStorage['tictactoe:/:name:1'] ?? '')).toBe(name);

/** Its stream of games would tell a page of a sign-out at once. */
const blockOpenGames = ({ page }) => page.context().route('**/guests/me/games', (route) => route.abort());

async function saveAnInvite(player, name) {
  await player.invite();
  await nameField(player).fill(name);
  await expect(player.page.locator('.cards')).toContainText(name);
  await player.reach('Save');
  await player.sees('Game saved.');
  await player.press('Menu');
}

test('a code carries my name, games and saves to another device, which can switch back or be signed out', async ({
  server,
  ann,
  bob,
}) => {
  await saveAnInvite(ann, 'Ann');
  await saveAnInvite(bob, 'Bob');
  const code = await ann.showCode();
  await ann.press('Sign out here');
  await ann.sees('loses them for good');
  await ann.press('Cancel');
  await bob.useCode(code);
  const shared = await bob.token();
  await hasName(bob, 'Ann');
  await bob.page.getByRole('link', { name: 'Open invite' }).click();
  await expect(bob.page.locator('.card', { hasText: 'you' })).toContainText('Ann');
  await bob.reach('Load');
  await bob.sees('Ann v Player 2');

  await bob.openDevices();
  await bob.press('Switch to earlier games');
  await hasName(bob, 'Bob');
  await bob.reach('Load a game');
  await expect(bob.page.locator('.entry')).toHaveText([/Bob v Player 2/]);

  await ann.sees('The code has been used.');
  await expect(ann.page.locator('.code')).toBeEmpty();
  await ann.press('Sign out here');
  await ann.sees('stay on your other device.');
  await ann.page.keyboard.press('Escape');
  await ann.sees('You are also on 1 other device.');
  await ann.press('Sign out other devices');
  await ann.sees('Every other device is signed out.');
  await expect(server.savesOf(shared)).rejects.toThrow('signed_out');
});

test('Use it works when it is pressed twice, and again after its answer was lost', async ({ bob, cy }) => {
  const code = await cy.transferCode();
  await bob.openDevices();
  await bob.page.route('**/guests', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await bob.page.getByLabel('Code').fill(code.replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'[digit]));
  await bob.press('Use it');
  await expect(bob.refusal).toContainText('cannot be reached');
  await bob.page.reload();
  await bob.page.getByLabel('Code').fill(code);
  await bob.button('Use it').dblclick();
  await bob.sees('games and saves are here');
  await expect(bob.refusal).toBeEmpty();
  expect(await cy.call('GET', 'guests/me')).toMatchObject({ other_devices: 1 });
});

test('signing out leaves nothing of the player, even after two codes', async ({ server, bob, newBot }) => {
  const ann = await newBot('Ann');
  await ann.call('POST', 'saves', position('X.. ... ...', 'O', { name: 'Ann v Player 2' }));
  const tokens = [];
  for (let visit = 0; visit < 2; visit++) {
    await bob.useCode(await ann.transferCode());
    await bob.reach('Load a game');
    await bob.sees('Ann v Player 2');
    tokens.push(await bob.token());
  }
  await bob.press('Menu');
  await bob.press('Two players');
  await bob.take(5);
  await bob.openDevices();
  await bob.press('Sign out here');
  await bob.sees('stay on your other device.');
  await bob.press('Sign out');
  await bob.sees('This browser is signed out.');
  await hasName(bob, '');
  await bob.sees('Player 1 v Player 2');
  for (const secret of ['Ann', ...tokens])
    await expect.poll(() => bob.everythingStored()).not.toContain(secret);
  for (const token of tokens) await expect(server.savesOf(token)).rejects.toThrow('signed_out');

  expect(await server.savesOf(ann.token)).toHaveLength(1);
});

test('a device that is signed out from another loses its seat at once, and is told', async ({
  ann,
  cy,
  newBot,
}) => {
  const home = await newBot('Ann');
  await ann.useCode(await home.transferCode());
  const id = await ann.joinBot(cy, NO_LIMIT);
  await ann.take(5);
  await cy.sees(id, { moves: [5] });

  await home.signOutOthers();
  await expect(ann.refusal).toContainText('has been signed out');
  await ann.sees('You are watching.');
  await ann.press('Menu');
  await hasName(ann, '');
  await expect(ann.page.locator('.entry')).toHaveCount(0);
  await home.sees(id, { you: 2 });
});

test('signing out with no server works, and a waiting save still reaches its owner', async ({
  server,
  bob,
  cy,
}) => {
  await bob.useCode(await cy.transferCode());
  const token = await bob.token();
  await bob.page.route('**/api/**', (route) => route.abort());
  await bob.press('Two players');
  await bob.reach('Save');
  await bob.openDevices();
  await bob.press('Sign out here');
  await bob.press('Sign out');
  await bob.sees('until it reaches the server');
  await bob.page.unrouteAll();
  await bob.page.evaluate(() => dispatchEvent(new Event('online')));
  await expect.poll(() => bob.everythingStored()).not.toContain(token);
  expect(await server.savesOf(cy.token)).toHaveLength(1);
  await expect(server.savesOf(token)).rejects.toThrow('signed_out');
});

test('what a signed-out device changes is sent as nobody, and it says so', async ({
  server,
  bob,
  newBot,
}) => {
  const ann = await newBot('Ann');
  await ann.call('POST', 'saves', position('X.. ... ...', 'O', { name: 'Ann v Player 2' }));
  await blockOpenGames(bob);
  await bob.useCode(await ann.transferCode());
  await bob.page.route(/saves[?]id/, (route) => route.abort());
  await bob.press('Two players');
  await bob.reach('Save');
  await bob.reach('Load');
  await expect(bob.page.locator('.entry')).toHaveCount(2);
  await ann.signOutOthers();

  await bob.button('Delete').last().click();
  await bob.page.unrouteAll();
  await bob.page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(bob.refusal).toContainText('was signed out');
  await expect(bob.page.locator('.save')).toHaveText([/Only on this device/]);
  expect(await bob.token()).toBeNull();
  expect(await server.savesOf(ann.token)).toHaveLength(1);
  await bob.press('Delete');
  await bob.page.reload();
  await bob.sees('No saves yet');
});

test('an orphaned save that had arrived is an ordinary one when its guest is back', async ({
  server,
  bob,
  newBot,
}) => {
  const ann = await newBot('Ann');
  await blockOpenGames(bob);
  await bob.useCode(await ann.transferCode());
  await bob.page.route(/saves[?]id/, (route) => route.fetch().then(() => route.abort()));
  await bob.press('Two players');
  await bob.reach('Save');
  await expect.poll(async () => server.savesOf(ann.token)).toHaveLength(1);
  await ann.signOutOthers();
  await bob.page.unrouteAll({ behavior: 'wait' });
  await bob.page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(bob.refusal).toContainText('was signed out');
  await expect(bob.page.locator('.card bdi')).toHaveText(['Player 1', 'Player 2']);

  await bob.useCode(await ann.transferCode());
  await bob.reach('Load a game');
  await expect(bob.page.locator('.entry')).toHaveText([/\d:\d\d/]);
  await bob.press('Delete');
  await expect.poll(async () => server.savesOf(ann.token)).toEqual([]);
});

test('with storage full, a code does not cost the browser its own player', async ({ bob, cy }) => {
  await bob.invite();
  const [code, token] = [await cy.transferCode(), await bob.token()];
  await bob.openDevices();
  await bob.fillStorage();
  await bob.page.getByLabel('Code').fill(code);
  await bob.press('Use it');
  await expect(bob.refusal).toContainText('storage is full');
  expect(await bob.token()).toBe(token);
  await bob.page.evaluate(() => localStorage.removeItem('filler'));
  await bob.useCode(code);
});
