import { expect, startOnline, takeTurns, test } from './support/index.ts';

const everythingStored = ({ page }) =>
  page.evaluate(() => JSON.stringify(localStorage) + JSON.stringify(sessionStorage));

async function askToBeForgotten(player) {
  await player.page.getByRole('link', { name: 'Privacy' }).click();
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
  await ann.press('Save');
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
    await expect.poll(() => everythingStored(device)).not.toMatch(/Annabel|:token:/);
});

test('it keeps the token until the server has answered, and drops a save that was never sent', async ({
  ann,
}) => {
  await ann.useName('Annabel');
  await ann.invite();
  await ann.page.route('**/api/v1/saves?*', (route) => route.abort());
  await ann.page.route('**/guests/me', (route) => route.abort(), { times: 1 });
  await ann.press('Save');
  await ann.press('Menu');
  await askToBeForgotten(ann);
  await ann.press('Forget me for good');
  await expect(ann.refusal).toContainText('cannot be reached');
  expect(await everythingStored(ann)).toMatch(/:token:/);
  await ann.press('Forget me for good');
  await ann.sees('No name or save is kept');
  expect(await everythingStored(ann)).not.toMatch(/Annabel|:token:|outbox/);
});

test('it says Done after a lost answer, but not to a browser that the server does not know', async ({
  ann,
}) => {
  await askToBeForgotten(ann);
  await ann.press('Forget me for good');
  await expect(ann.refusal).toContainText('nothing there has changed');
  await ann.press('Menu');

  await ann.invite();
  await ann.press('Menu');
  await askToBeForgotten(ann);
  await ann.page.route('**/guests/me', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await ann.press('Forget me for good');
  await expect(ann.refusal).not.toBeEmpty();
  await ann.press('Forget me for good');
  await ann.sees('No name or save is kept');
});

test('a game that the operator deletes leaves the screen', async ({ server, ann, newBot }) => {
  await ann.joinBot(await newBot('Rude Name'));
  server.admin('delete', ann.page.url());
  // Any request for the game tells the server at once, which spares waiting for its own look.
  await fetch(ann.page.url().replace('/g/', '/api/v1/games/'));
  await expect(ann.page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(ann.page.locator('body')).not.toContainText('Rude Name');
});

test('the third-party notices are two presses from Home', async ({ ann }) => {
  await ann.page.getByRole('link', { name: 'Privacy' }).click();
  await ann.page.getByRole('link', { name: 'Licences' }).click();
  await expect(ann.page.locator('body')).toContainText('Third-party notices');
});
