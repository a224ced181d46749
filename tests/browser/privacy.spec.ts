import { expect, position, startOnline, takeTurns, test } from './support/index.ts';
import { FIRST_FREE, Workshop } from './support/workshop.ts';

async function askToBeForgotten(player) {
  await player.reach('Privacy');
  await player.press('Forget me');
  await player.sees('cannot be undone');
}

test('Forget me leaves no name or token on any device, and no name for the opponent', async ({
  ann,
  bob,
  newPlayer,
}) => {
  await ann.useName('Annabel');
  await takeTurns(await startOnline(ann, bob), [5]);
  await expect(bob.page.locator('.cards')).toContainText('Annabel');
  await ann.reach('Save');
  await ann.sees('Game saved.');
  await ann.press('Menu');
  const phone = await newPlayer();
  await phone.useCode(await ann.showCode());
  await ann.press('Menu');

  await askToBeForgotten(ann);
  await ann.press('Cancel');
  await ann.button('Forget me').dblclick();
  await expect(bob.page.locator('.cards')).toContainText('Annabel');
  await ann.press('Forget me for good');
  await ann.sees('No name or save is kept');
  await expect(bob.page.locator('.cards')).toContainText('Player 1');
  await expect(bob.page.getByRole('status')).toHaveText('You win!');
  for (const device of [ann, phone])
    await expect.poll(() => device.everythingStored()).not.toMatch(/Annabel|:token:/);
});

test('it keeps the token until the server has answered, and drops a save that was never sent', async ({
  ann,
}) => {
  await ann.useName('Annabel');
  await ann.invite();
  await ann.page.route('**/api/v1/saves?*', (route) => route.abort());
  await ann.page.route('**/guests/me', (route) => route.abort(), { times: 1 });
  await ann.reach('Save');
  await ann.press('Menu');
  await askToBeForgotten(ann);
  await ann.press('Forget me for good');
  await expect(ann.refusal).toContainText('cannot be reached');
  expect(await ann.everythingStored()).toMatch(/:token:/);
  await ann.press('Forget me for good');
  await ann.sees('No name or save is kept');
  expect(await ann.everythingStored()).not.toMatch(/Annabel|:token:|outbox/);
});

test('it says Done to someone who was never online, and after a lost answer', async ({ ann }) => {
  await askToBeForgotten(ann);
  await ann.press('Forget me for good');
  await ann.sees('was not signed in');
  await expect(ann.refusal).toBeEmpty();
  await ann.press('Menu');

  await ann.invite();
  await ann.press('Menu');
  await askToBeForgotten(ann);
  await ann.page.route('**/guests/me', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await ann.press('Forget me for good');
  await ann.sees('No name or save is kept for you.');
});

test('if the connection drops with the answer, the next visit finishes it', async ({ ann }) => {
  await ann.invite();
  await ann.press('Menu');
  await ann.store({ 'tictactoe:/:bot:1': '{"code": "// by Zelda"}' });
  await askToBeForgotten(ann);
  await ann.page.route('**/guests/me', (route) => route.fetch().then(() => route.abort()));
  await ann.press('Forget me for good');
  await expect(ann.refusal).not.toBeEmpty();
  await ann.page.unrouteAll();
  await ann.page.reload();
  await ann.sees('No name or save is kept for you.');
  expect(await ann.everythingStored()).not.toMatch(/Zelda|forgetting/);
});

test('a search of the database and the browser finds none of the names that were used', async ({
  server,
  ann,
  bob,
  cy,
  newPlayer,
}) => {
  await ann.store({ 'tictactoe:/:lessons/fork:1': '2' });
  await ann.useName('Zeta First');
  await ann.press('Two players');
  await ann.take(5);
  const openTab = await ann.newTab();
  await ann.press('Menu');
  await ann.load(position('X.. ... ...', 'O', { players: [{ name: 'Zeta Saved' }, {}] }));
  await ann.press('Menu');
  await ann.useName('Zeta Second');
  await takeTurns(await startOnline(ann, bob), [5]);
  const watcher = await newPlayer();
  await watcher.open(ann.page.url());
  await watcher.sees('You are watching');
  for (const saver of [bob, watcher]) {
    await saver.reach('Save');
    await saver.sees('Game saved.');
  }
  const phone = await newPlayer();
  await phone.useCode(await ann.showCode());
  const [workshop, { id }] = [await Workshop.open(phone, FIRST_FREE), await cy.invite()];
  await phone.page.getByLabel("Bot's name").fill('Zeta Bot');
  await workshop.enter(id);
  await cy.sees(id, { moves: [1], players: [{}, { name: 'Zeta Bot' }] });

  await ann.press('Menu');
  await askToBeForgotten(ann);
  await ann.sees('downloaded files');
  await ann.press('Forget me for good');
  await ann.sees('No name or save is kept for you.');
  expect(server.hasStored('Zeta')).toBe(false);
  await expect(openTab.page.locator('.home-links')).toBeVisible();
  await expect(phone.page.getByLabel("Bot's name")).toHaveValue('');
  for (const device of [ann, openTab, phone])
    await expect.poll(() => device.everythingStored()).not.toMatch(/Zeta|lessons|session/);
  await bob.reach('Load');
  await expect(bob.page.locator('.entry')).toHaveText([/^Player 1 v Player 2/]);
});

test("an earlier guest is forgotten too if they have my name, and someone else's stays", async ({
  server,
  ann,
  newBot,
}) => {
  for (const name of ['Owner', 'Annabel']) {
    await ann.useName(name);
    await ann.invite();
    await ann.useCode(await (await newBot('Annabel')).transferCode());
  }
  await askToBeForgotten(ann);
  await expect(ann.page.getByLabel('Also forget Owner')).not.toBeChecked();
  await expect(ann.page.getByLabel('Also forget Annabel')).toBeChecked();
  await ann.press('Forget me for good');
  await ann.sees('No name or save is kept for you.');
  expect(['Annabel', 'Owner'].map((name) => server.hasStored(name))).toEqual([false, true]);
  expect(await ann.everythingStored()).not.toContain('Annabel');
  await ann.openDevices();
  await ann.press('Switch to earlier games');
  await ann.sees('Open invite');
});

test("on a shared computer, an earlier player's name goes into no save, and leaves when they are forgotten", async ({
  server,
  ann,
  newBot,
}) => {
  const [zelda, yuri] = [await newBot('Zelda'), await newBot('Yuri')];
  await ann.useCode(await zelda.transferCode());
  await ann.press('Two players');
  await ann.take(5);
  const game = ann.page.url();
  await ann.useCode(await yuri.transferCode());
  await ann.open(game);
  await ann.reach('Save');
  await ann.sees('Game saved.');
  expect(await server.savesOf(yuri.token)).toMatchObject([{ name: 'Player 1 v Player 2' }]);
  await fetch(`${server.url}/api/v1/guests/me`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${zelda.token}` },
  });
  await ann.page.reload();
  await expect.poll(() => ann.everythingStored()).not.toContain('Zelda');
});

for (const [status, body] of [
  [200, '<h1>Log in to our Wi-Fi</h1>'],
  [204, ''],
]) {
  test(`a login page's ${status} forgets, deletes and signs out nothing`, async ({ server, ann }) => {
    await ann.press('Two players');
    await ann.reach('Save');
    await ann.sees('Game saved.');
    const token = await ann.token();
    await ann.reach('Load');
    await expect(ann.page.locator('.entry')).toHaveCount(1);
    await ann.page.route('**/api/**', (route) => route.fulfill({ status, body, contentType: 'text/html' }));
    await ann.press('Delete');
    await ann.press('Menu');
    await askToBeForgotten(ann);
    await ann.press('Forget me for good');
    await expect(ann.refusal).toContainText('cannot be reached');
    await ann.openDevices();
    await ann.press('Sign out other devices');
    await expect(ann.refusal).toContainText('cannot be reached');
    await ann.press('Sign out here');
    await ann.press('Sign out');
    await ann.sees('until it reaches the server');
    expect(await server.savesOf(token)).toHaveLength(1);

    await ann.page.unrouteAll();
    await ann.page.reload();
    await expect.poll(() => ann.everythingStored()).not.toContain(token);
    await expect(server.savesOf(token)).rejects.toThrow('signed_out');
  });
}

test('a game that the operator deletes leaves the screen', async ({ server, ann, newBot }) => {
  await ann.joinBot(await newBot('Rude Name'));
  server.admin('delete', ann.page.url());
  // Any request for the game tells the server at once, which spares waiting for its own look.
  await fetch(ann.page.url().replace('/g/', '/api/v1/games/'));
  await expect(ann.page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(ann.page.locator('body')).not.toContainText('Rude Name');
});

test('the third-party notices are two presses from Home', async ({ ann }) => {
  await ann.reach('Privacy');
  await ann.page.getByRole('link', { name: 'Licences' }).click();
  await expect(ann.page.locator('body')).toContainText('Third-party notices');
});
