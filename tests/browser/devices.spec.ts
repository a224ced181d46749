import { expect, startOnline, takeTurns, test } from './support/index.ts';

const nameField = (player) => player.page.getByLabel('Your name');
const hasName = (player, name) =>
  expect.poll(() => player.page.evaluate(() => localStorage['tictactoe:/:name:1'] ?? '')).toBe(name);
const everythingStored = (player) => player.page.evaluate(() => JSON.stringify(localStorage));

/** Its stream of games would tell a page of a sign-out at once. */
const keepInTheDark = ({ page }) => page.context().route('**/guests/me/games', (route) => route.abort());

async function saveAnInvite(player, name) {
  await player.invite();
  await nameField(player).fill(name);
  await expect(player.page.locator('.cards')).toContainText(name);
  await player.press('Save');
  await player.sees('Game saved.');
  await player.press('Menu');
}

test('a code carries my name, games and saves to another device, which can switch back', async ({
  ann,
  bob,
}) => {
  await saveAnInvite(ann, 'Ann');
  await saveAnInvite(bob, 'Bob');
  await bob.useCode(await ann.showCode());
  await hasName(bob, 'Ann');
  await bob.page.getByRole('link', { name: 'Open invite' }).click();
  await expect(bob.page.locator('.card', { hasText: 'you' })).toContainText('Ann');
  await bob.press('Load');
  await bob.sees('Ann v Player 2');

  await bob.openDevices();
  await bob.press('Switch to earlier games');
  await hasName(bob, 'Bob');
  await bob.press('Load a game');
  await expect(bob.page.locator('.entry')).toHaveText([/Bob v Player 2/]);
});

test('Use it works when it is pressed twice, and again after its answer was lost', async ({ ann, bob }) => {
  const code = await ann.showCode();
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
  await ann.press('Sign out here');
  await ann.sees('stay on your other device.');
});

test('signing out leaves nothing of the player, even after two codes', async ({ server, ann, bob }) => {
  await saveAnInvite(ann, 'Ann');
  const tokens = [];
  for (let visit = 0; visit < 2; visit++) {
    await bob.useCode(await ann.showCode());
    await bob.press('Load a game');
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
    await expect.poll(() => everythingStored(bob)).not.toContain(secret);
  for (const token of tokens) await expect(server.savesOf(token)).rejects.toThrow('signed_out');

  await ann.press('Sign out here');
  await ann.sees('loses them for good');
  await ann.press('Cancel');
  expect(await server.savesOf(await ann.token())).toHaveLength(1);
});

test('a device that is signed out from another loses its seat at once, and is told', async ({
  ann,
  bob,
  newPlayer,
}) => {
  await ann.useName('Ann');
  const [school, home] = [ann, await newPlayer()];
  await home.useCode(await school.showCode());
  await school.press('Menu');
  await takeTurns(await startOnline(school, bob), [5]);

  await home.openDevices();
  await home.press('Sign out other devices');
  await home.sees('Every other device is signed out.');
  await expect(school.refusal).toContainText('has been signed out');
  await school.sees('You are watching.');
  await school.press('Menu');
  await hasName(school, '');
  await expect(school.page.locator('.entry')).toHaveCount(0);
  await home.press('Menu');
  await home.sees('Ann v Player 2');
});

test('signing out with no server works, and a waiting save still reaches its owner', async ({
  server,
  ann,
  bob,
}) => {
  await bob.useCode(await ann.showCode());
  const token = await bob.token();
  await bob.page.route('**/api/**', (route) => route.abort());
  await bob.press('Two players');
  await bob.press('Save');
  await bob.openDevices();
  await bob.press('Sign out here');
  await bob.press('Sign out');
  await bob.sees('until it reaches the server');
  await bob.page.unrouteAll();
  await expect.poll(() => everythingStored(bob)).not.toContain(token);
  expect(await server.savesOf(await ann.token())).toHaveLength(1);
  await expect(server.savesOf(token)).rejects.toThrow('signed_out');
});

test('what a signed-out device changes is sent as nobody, and it says so', async ({ server, ann, bob }) => {
  await saveAnInvite(ann, 'Ann');
  await keepInTheDark(bob);
  await bob.useCode(await ann.showCode());
  await bob.page.route(/saves[?]id/, (route) => route.abort());
  await bob.press('Two players');
  await bob.press('Save');
  await bob.press('Load');
  await expect(bob.page.locator('.entry')).toHaveCount(2);
  await ann.press('Sign out other devices');
  await ann.sees('Every other device is signed out.');

  await bob.button('Delete').last().click();
  await bob.page.unrouteAll();
  await expect(bob.refusal).toContainText('was signed out');
  await expect(bob.page.locator('.save')).toHaveText([/Only on this device/]);
  expect(await bob.token()).toBeNull();
  expect(await server.savesOf(await ann.token())).toHaveLength(1);
  await bob.press('Delete');
  await bob.page.reload();
  await bob.sees('No saves yet');
});

test('a stranded save that had arrived is an ordinary one when its guest is back', async ({
  server,
  ann,
  bob,
}) => {
  await ann.useName('Ann');
  await keepInTheDark(bob);
  await bob.useCode(await ann.showCode());
  await bob.page.route(/saves[?]id/, (route) => route.fetch().then(() => route.abort()));
  await bob.press('Two players');
  await bob.press('Save');
  await expect.poll(async () => server.savesOf(await ann.token())).toHaveLength(1);
  await ann.press('Sign out other devices');
  await ann.sees('Every other device is signed out.');
  await bob.page.unrouteAll({ behavior: 'wait' });
  await expect(bob.refusal).toContainText('was signed out');
  await expect(bob.page.locator('.card bdi')).toHaveText(['Player 1', 'Player 2']);

  await bob.useCode(await ann.showCode());
  await bob.press('Load a game');
  await expect(bob.page.locator('.entry')).toHaveText([/\d:\d\d/]);
  await bob.press('Delete');
  await expect.poll(async () => server.savesOf(await ann.token())).toEqual([]);
});

test('with storage full, a code does not cost the browser its own player', async ({ ann, bob }) => {
  await saveAnInvite(bob, 'Bob');
  const [code, token] = [await ann.showCode(), await bob.token()];
  await bob.openDevices();
  await bob.fillStorage();
  await bob.page.getByLabel('Code').fill(code);
  await bob.press('Use it');
  await expect(bob.refusal).toContainText('storage is full');
  expect(await bob.token()).toBe(token);
  await bob.page.evaluate(() => localStorage.removeItem('filler'));
  await bob.useCode(code);
});
