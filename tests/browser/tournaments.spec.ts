import { wordsOf } from './support/catalogue.ts';
import { expect, type Player, takeTurns, test } from './support/index.ts';
import { choose, enter, goToStandings, Tournament } from './support/tournament.ts';

const PHONE = { viewport: { width: 375, height: 667 } };

const link = ({ page }: Player, name: string) => page.getByRole('link', { name });

/** A headless browser has no screen to keep on, so this stands in, and counts the locks that are held. */
const countWakeLocks = `
  window.wakeLocks = 0;
  navigator.wakeLock.request = async () => (wakeLocks++, { release: async () => wakeLocks-- });
`;

/** Takes the first free square at each turn, in game after game, until there is a podium. */
async function playToTheEnd(player: Player): Promise<void> {
  const [podium, square] = [player.page.locator('.podium'), player.page.locator('.playable').first()];
  while (!(await podium.isVisible())) {
    await expect(podium.or(square)).toBeVisible({ timeout: 60_000 });
    // The square may be gone, as when the podium has come.
    await square.click({ timeout: 5_000 }).catch(() => {});
  }
}

test('a projector, two phones and the computer play a round robin from one code', async ({
  newPlayer,
  ann,
}) => {
  test.slow();
  const sockets: string[] = [];
  ann.page.on('websocket', (socket) => sockets.push(socket.url()));
  await ann.reach('Run a tournament');
  await choose(ann, 'Format', 'Round robin');
  await choose(ann, 'Games for each pair', '1');
  await choose(ann, 'Clock', '2 min each');
  await ann.press('Create the tournament');
  await ann.press('Start');
  await expect(ann.refusal).toContainText('It takes two');
  const code = await ann.page.locator('.code').innerText();

  const phones = await Promise.all([1, 2].map(() => newPlayer(PHONE)));
  await phones[0].openCode(code.toLowerCase());
  await expect(phones[0].status).toContainText('You are in');
  for (const phone of phones.slice(1)) await ann.sees(await enter(phone, ann.page.url()));
  await ann.press('Manage');
  await choose(ann, 'Level', 'Best');
  await ann.press('Add the computer');
  await ann.sees('3 players');
  await ann.press('Start');
  await ann.sees('3 games left');
  await expect(ann.page.locator('.tile')).toHaveCount(1);

  await Promise.all(phones.map(playToTheEnd));
  await expect(ann.page.locator('.place-1')).toContainText('Computer (Best)');
  await expect(ann.page.locator('.place-1 .computer-badge')).toBeVisible();
  expect(sockets.filter((url) => url.includes('/games/'))).toEqual([]);
  const [reviewer, other] = phones;
  await reviewer.page.locator('.entry').first().click();
  await reviewer.press('Review');
  await expect(reviewer.status).toHaveText('Looking back');
  await reviewer.page.keyboard.press('ArrowRight');
  await expect(reviewer.page).toHaveURL(/\/games\/\w+#review=1$/);
  const review = reviewer.page.url();
  await reviewer.page.reload();
  await expect(reviewer.status).toHaveText('Looking back');

  await link(ann, 'Report').click();
  await expect(ann.page.locator('.standings tbody tr')).toHaveCount(3);
  await expect(ann.page.locator('.mistake-kinds b')).not.toHaveText(['0', '0', '0']);
  await expect(link(ann, 'Lesson: Block')).toHaveAttribute('href', './learn/block');
  const download = ann.page.waitForEvent('download');
  await link(ann, 'Download the report').click();
  expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);
  await ann.press('Back');
  await ann.press('Run it again');
  await ann.sees('3 players');
  await expect(other.status).toContainText('You are in');
  await reviewer.followBanner();
  await expect(reviewer.status).toContainText('You are in');
  await reviewer.page.goBack();
  await expect(reviewer.status).toHaveText('Looking back');
  expect(reviewer.page.url()).toBe(review);

  await ann.press('Manage');
  await ann.press('Delete the tournament');
  await ann.press('Yes, delete');
  await expect(other.page.locator('.place-1')).toBeVisible();
  await ann.press('Run it again');
  await expect(other.status).toContainText('You are in');
});

test('deleting runs takes a pupil back through each, however they came to it', async ({ ann, cy }) => {
  const first = await Tournament.create(cy, { names: 'typed' });
  await ann.open(first.url);
  await ann.page.getByLabel('Your name').fill('Computer Kid');
  await ann.press('Join');
  await ann.sees('That name is taken or not allowed here');
  await first.send('start');
  await link(ann, 'Report').click();
  const second = await first.finishAndRunAgain();
  await ann.followBanner();
  await expect(ann.page).toHaveURL(second.url);
  await expect(ann.status).toContainText('You are in');
  await second.send('start');
  const third = await second.finishAndRunAgain();
  await expect(ann.page).toHaveURL(third.url);

  await third.delete();
  await expect(ann.page).toHaveURL(second.url);
  await second.delete();
  await expect(ann.page).toHaveURL(first.url);
  await ann.sees('The tournament is over');
});

test("a projector in the host's browser stays one when the run whose report it shows is deleted", async ({
  ann,
  otherDeviceOf,
}) => {
  const first = await Tournament.create(await otherDeviceOf(ann));
  await ann.open(`${first.url}/watch`);
  await ann.sees('Nobody is in yet');
  const second = await first.finishAndRunAgain();
  await expect(ann.page).toHaveURL(`${second.url}/watch`);
  await second.send('finish');
  await link(ann, 'Report').click();
  await expect(link(ann, 'Download the report')).toBeVisible();
  await second.delete();
  await expect(ann.page).toHaveURL(`${first.url}/report`);
  await ann.press('Back');
  await expect(ann.page).toHaveURL(`${first.url}/watch`);
});

test('an entrant joins an arena late, reloads, sees their result and place, and pauses', async ({
  ann,
  cy,
}) => {
  const tournament = await Tournament.create(cy);
  await tournament.startWith(cy);
  await ann.open(tournament.url);
  const game = await tournament.gameOf(cy);
  await cy.take(game, 5);
  await ann.seesBoard('....X....');
  await ann.page.reload();
  await expect(ann.status).toContainText('Your turn');
  await ann.take(2);
  await cy.sees(game, { moves: [5, 2] });
  await expect(ann.page.locator('.ticker')).toHaveText(/^\d+:\d\d left$/);
  await expect(ann.button('Takeback')).toBeHidden();
  await expect(ann.banner).toHaveText('');

  await ann.press('Pause after this');
  await expect(ann.button('Play on')).toBeVisible();
  await cy.send(game, 'resign');
  await expect(ann.remark).toContainText('resigned. You are paused');
  await ann.page.reload();
  await expect(ann.status).toContainText('You are paused');
  await ann.sees('Place 1 of 2, with 2 points');
  await ann.sees('You win!');
  await ann.press('Play on');
  expect(await tournament.gameOf(cy)).not.toBe(game);
  await expect(ann.status).toContainText('Your turn');
  await tournament.send('finish');
  await goToStandings(ann);
  await expect(ann.page.locator('.place-1')).toContainText('2 points');
});

test('the host comes back from another device, plays too, renames and removes someone, and deletes it all', async ({
  ann,
  bob,
  otherDeviceOf,
}) => {
  const tournament = await Tournament.create(await otherDeviceOf(ann), { name: '<b>7B</b>', names: 'typed' });
  await bob.open(tournament.url);
  await bob.page.getByLabel('Your name').fill('<i>Rude</i>');
  await bob.press('Join');
  await ann.reach('Run a tournament');
  await ann.page.getByRole('link', { name: '<b>7B</b>' }).click();
  await ann.press('Manage');
  await ann.press('Play too');
  await ann.sees('2 players');
  await ann.press('Start');
  await takeTurns([bob, ann], [5, 1]);
  await ann.press('Pause after this');
  await bob.resign();
  await goToStandings(ann);

  await ann.press('Manage');
  await choose(ann, 'Player', '<i>Rude</i>');
  await ann.press('Rename');
  await ann.page.getByLabel('New name').fill('Robert');
  await ann.press('Save');
  await bob.sees('Robert');
  await expect(bob.page.locator('body')).not.toContainText('Rude');
  await ann.press('Remove');
  await ann.sees('Remove Robert?');
  await ann.press('Yes, remove');
  await bob.sees('The host has removed you');
  await ann.page.locator('.standings a').click();
  await expect(ann.page.locator('.entry')).toContainText(/Player \d/);
  await expect(ann.page.locator('body')).not.toContainText('Robert');
  await ann.press('Back');
  await ann.press('Manage');
  await ann.press('Delete the tournament');
  await ann.press('Yes, delete');
  await ann.sees('The tournament is deleted.');
  await bob.sees('its host may have deleted it');
});

test('looking is not entering: a projector, a latecomer to a round robin, and someone who left', async ({
  ann,
  bob,
  cy,
}) => {
  const tournament = await Tournament.create(cy, { format: 'round_robin' });
  await ann.open(`${tournament.url}/watch`);
  await ann.sees('Nobody is in yet');
  await enter(bob, tournament.url);
  await ann.sees('1 player');
  const otherTab = await bob.newTab();
  await expect(otherTab.status).toContainText('You are in');
  await bob.press('Leave');
  await expect(otherTab.button('Join')).toBeVisible();
  await ann.sees('Nobody is in yet');
  await expect(ann.button('Join')).toHaveCount(0);
  await cy.call('PUT', `tournaments/${tournament.id}/entries`, { open: false });
  for (const player of [ann, otherTab]) await player.sees('The host has closed the entries.');
  await expect(ann.page.locator('.code').or(ann.page.getByRole('img', { name: /QR/ }))).toHaveCount(0);
  await expect(otherTab.button('Join')).toHaveCount(0);
  await otherTab.page.close();
  await cy.call('PUT', `tournaments/${tournament.id}/entries`, { open: true });

  await tournament.send('computers', { level: 'random' });
  await tournament.startWith(cy);
  await bob.openCode(tournament.id);
  await bob.sees('you can only watch');
  await expect(bob.page.locator('.tile')).toHaveCount(1);
  expect((await tournament.read()).entrants).toHaveLength(2);
});

test('an entrant gets their game through a lost connection, and with no sockets', async ({
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  const tournament = await Tournament.create(cy);
  await enter(ann, tournament.url);
  network.dropsUpgrades = true;
  network.cut();
  await expect(ann.status).toContainText('Reconnecting');
  await tournament.startWith(cy);
  network.restore();
  await expect(ann.status).toContainText('turn');
  await cy.send(await tournament.gameOf(cy), 'resign');
  await ann.sees('Place 1 of 2, with 2 points');
});

test('an entrant who wanders off is led back, and one who is removed is told so at once', async ({
  ann,
  cy,
}) => {
  const tournament = await Tournament.create(cy);
  await enter(ann, tournament.url);
  await ann.press('Menu');
  await expect(ann.banner).toContainText('Go back to your tournament');
  await ann.followBanner();
  await expect.poll(async () => (await tournament.read()).entrants[0].state).toBe('free');
  await tournament.startWith(cy);
  await expect(ann.status).toContainText('turn');

  await ann.press('Menu');
  await expect(ann.banner).toContainText(/your game/i);
  await ann.page.locator('.entry').click();
  await ann.page.waitForURL(`**/t/${tournament.id}`);
  await expect(ann.status).toContainText('turn');
  await tournament.delete('/entrants/1');
  await ann.sees('The host has removed you');
  await ann.press('Menu');
  await expect(ann.banner).toHaveText('');

  const next = await Tournament.create(cy);
  await enter(ann, next.url);
  await ann.press('Menu');
  await expect(ann.banner).toContainText('Go back to your tournament');
  await next.delete();
  await ann.page.reload();
  await ann.press('History and saves');
  await expect(ann.page.locator('.entry')).toBeVisible();
  await expect(ann.banner).toHaveText('');
});

test('the host is told who is away, and prolongs and ends the wait for them', async ({
  ann,
  bob,
  cy,
  otherDeviceOf,
}) => {
  const host = await otherDeviceOf(ann);
  const tournament = await Tournament.create(host, { format: 'round_robin', games: 1 });
  await cy.call('POST', 'guests', { transfer: await host.transferCode() });
  await ann.page.addInitScript(countWakeLocks);
  await ann.open(tournament.url);
  const sleeper = await enter(bob, tournament.url);
  await bob.press('Menu');
  await expect(ann.page.locator('.arrivals .absent')).toContainText(sleeper);
  await tournament.enter(cy);
  await ann.sees('2 players');
  await ann.press('Start');
  await ann.sees(`Away: ${sleeper}.`);
  await ann.page.keyboard.press('Escape');
  await expect(ann.button('Yes, start')).toBeHidden();
  await ann.press('Start');
  await ann.press('Yes, start');
  await ann.sees(`Waiting for ${sleeper}`);
  await ann.press('Wait longer');
  await ann.sees(/not back in (5:00|4:\d\d)/);
  expect(await ann.page.evaluate('wakeLocks')).toBe(1);

  await tournament.enter(cy);
  await ann.press('End the wait');
  await ann.press('Yes, end it');
  await expect(ann.page.locator('.place-1')).toContainText('2 points');
  await expect.poll(() => ann.page.evaluate('wakeLocks')).toBe(0);
  await bob.press('History and saves');
  await bob.sees('wins by forfeit');

  await link(ann, 'You are also on 1 other device.').click();
  await ann.press('Show a code');
  await ann.sees('anyone who sees the code can take it over');
  await expect(ann.page.locator('.code')).toBeEmpty();
  await ann.press('Yes, show it');
  await expect(ann.page.locator('.code')).not.toBeEmpty();
});

test('a projector in another language shows the same names, of the leaders alone, and outlasts a restart', async ({
  newPlayer,
  cy,
  newBot,
  server,
}) => {
  const [ann, loser, german] = [await newPlayer({ locale: 'de' }), await newBot(''), wordsOf('de')];
  const tournament = await Tournament.create(cy, { format: 'round_robin', games: 1 });
  for (const bot of [cy, loser]) await tournament.enter(bot);
  const names = (await tournament.read()).entrants.map(({ name }) => name);
  await ann.navigate(`/t/${tournament.id}/watch`);
  await expect(ann.page.locator('.arrivals bdi')).toHaveText(names);
  await tournament.startWith(cy, loser);
  const game = await tournament.gameOf(loser);
  await server.start();
  await loser.send(game, 'resign');
  await expect(ann.page.locator('.standings tbody tr')).toHaveText([`1${names[0]}2`]);
  await expect(ann.page.locator('body')).not.toContainText(names[1]);

  await link(ann, german('report')).click();
  await link(ann, names[1]).click();
  await ann.page.locator('.entry').click();
  await expect(ann.status).toContainText(names[0]);
  expect(await ann.token()).toBeNull();
});
