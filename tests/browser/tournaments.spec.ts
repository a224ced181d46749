import { readFile } from 'node:fs/promises';
import { expect, type Player, takeTurns, test } from './support/index.ts';
import { choose, enter, goToStandings, Tournament } from './support/tournament.ts';

const PHONE = { viewport: { width: 375, height: 667 } };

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
  await ann.press('Run a tournament');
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
  expect(sockets.filter((url) => url.includes('/games/'))).toEqual([]);
  await phones[0].page.locator('.entry').first().click();
  await phones[0].press('Review');
  await expect(phones[0].status).toHaveText('Looking back');

  await ann.press('Manage');
  const download = ann.page.waitForEvent('download');
  await ann.page.getByRole('link', { name: 'Download the standings' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('1,Computer (best),');
  await ann.press('Run it again');
  await ann.sees('3 players');
  for (const phone of phones) await expect(phone.status).toContainText('You are in');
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
  await expect(ann.page.locator('.ticker')).toHaveText(/^Place 1 of 2, with 0 points · \d+:\d\d left$/);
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
  await expect(ann.page.locator('.place-1')).toContainText('2 points');
});

test('the host comes back from another device, plays too, removes someone and deletes it all', async ({
  ann,
  bob,
  otherDeviceOf,
}) => {
  const tournament = await Tournament.create(await otherDeviceOf(ann), { name: '<b>7B</b>', names: 'typed' });
  await bob.open(tournament.url);
  await bob.page.getByLabel('Your name').fill('<i>Rude</i>');
  await bob.press('Join');
  await ann.press('Run a tournament');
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
  await ann.press('Remove');
  await ann.press('Yes, remove');
  await bob.sees('The host has removed you');
  await expect(ann.page.locator('.standings')).not.toContainText('Rude');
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
  await otherTab.page.close();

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
  await ann.press('History');
  await expect(ann.page.locator('.entry')).toBeVisible();
  await expect(ann.banner).toHaveText('');
});

test('the projector turns pages so that a whole class sees their names, and outlasts a restart', async ({
  ann,
  cy,
  newBot,
  server,
}) => {
  const tournament = await Tournament.create(cy, { names: 'typed' });
  for (let pupil = 1; pupil <= 16; pupil++) await tournament.enter(await newBot(''), `Pupil ${pupil}`);
  await ann.page.clock.install();
  await ann.navigate(`/t/${tournament.id}/watch`);
  await ann.sees('16 players');
  await server.start();
  await tournament.send('start');
  const standings = ann.page.locator('.standings');
  await expect(standings).toBeVisible();
  await expect(standings).not.toContainText('Pupil 16');
  await ann.page.clock.fastForward(6_000);
  await expect(standings).toContainText('Pupil 16');
  await expect(standings).toContainText('Pupil 5');
  await ann.press('Show more');
  await expect(standings.locator('tbody tr')).toHaveCount(16);
});
