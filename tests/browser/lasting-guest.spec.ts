import { expect, test } from './support/index.ts';
import { MONDAY, setDate, solveByHints } from './support/learning.ts';

const cookieNames = async ({ page }) =>
  (await page.context().cookies()).map(({ name }) => name.replace(/-\d+$/, ''));
const lesson = (player, name) => player.page.getByRole('link', { name: new RegExp(`^${name}`) });

/** As Safari does after a week. Cookies that the server has set stay. */
const purge = ({ page }) => page.evaluate(() => void [localStorage.clear(), sessionStorage.clear()]);

async function saveAGame(player) {
  await player.useName('Annabel');
  await player.press('Two players');
  await player.reach('Save');
  await player.sees('Game saved.');
  await player.press('Menu');
  await expect.poll(() => cookieNames(player)).toContain('tictactoe-session');
  return player.token();
}

async function seesTheSave(player) {
  await player.reach('Load a game');
  await player.sees('Annabel v Player 2');
  await player.press('Menu');
}

test('after a purge the guest is back with their name and saves, until they sign out', async ({ ann }) => {
  const token = await saveAGame(ann);
  expect(await ann.page.evaluate(() => document.cookie)).toBe('');
  await purge(ann);
  await ann.page.reload();
  await seesTheSave(ann);
  expect(await ann.token()).toBe(token);

  await ann.openDevices();
  await expect(ann.page.getByLabel('Your name')).toHaveValue('Annabel');
  await ann.press('Sign out here');
  await ann.press('Sign out');
  await ann.sees('This browser is signed out.');
  await expect.poll(() => cookieNames(ann)).toEqual([]);
});

test('a purge under an open tab, or a recovery that fails, does not replace the guest', async ({ ann }) => {
  const token = await saveAGame(ann);
  await purge(ann);
  await ann.press('Two players');
  await expect.poll(() => ann.token()).toBe(token);

  await ann.press('Menu');
  await purge(ann);
  await ann.page.route('**/session', (route) => route.abort());
  await ann.page.reload();
  await ann.press('Play a friend online');
  await expect(ann.refusal).toContainText('cannot be reached');
  await ann.page.unrouteAll();
  await ann.invite();
  expect(await ann.token()).toBe(token);
});

test('the last device is offered a card, which works by its link and in the box for codes', async ({
  ann,
  bob,
  newPlayer,
}) => {
  await saveAGame(ann);
  await ann.openDevices();
  await ann.press('Sign out here');
  await ann.sees('loses them for good');
  await ann.press('Get a card first');
  const link = await ann.page.getByLabel("The card's link").inputValue();
  const code = await ann.page.locator('.card-code').innerText();
  // The board's style for paths would make it one black square.
  await expect(ann.page.locator('.qr-code path')).toHaveCSS('stroke', 'none');
  await expect(ann.page.locator('.qr-code path')).toHaveCSS('fill', 'rgb(0, 0, 0)');
  await ann.press('Sign out here');
  await ann.sees('only your card');
  await ann.press('Sign out');
  await ann.sees('This browser is signed out.');

  const addresses = [];
  const phone = await newPlayer();
  for (const { page } of [bob, phone])
    page.on('request', (request) => addresses.push(request.url().split('#')[0]));
  await bob.page.goto(`${link}。`);
  await expect(bob.page).toHaveURL(/devices$/);
  await phone.openCode(code.toLowerCase());
  for (const device of [bob, phone]) {
    await device.press('Use it');
    await device.sees('games and saves are here');
    await seesTheSave(device);
  }
  expect(addresses.join()).not.toContain(code.replaceAll(' ', ''));

  await bob.openDevices();
  await bob.press('Get a card');
  await bob.sees('a new one ends it');
  await bob.press('Show a new card');
  await expect(bob.page.locator('.card-code')).toBeVisible();
  await ann.page.goto(link);
  await ann.press('Use it');
  await expect(ann.refusal).toContainText('replaced');
});

test('the last device can be forgotten instead, and a host is offered a card', async ({ server, ann }) => {
  await saveAGame(ann);
  await ann.reach('Run a tournament');
  await ann.press('Create the tournament');
  await expect(ann.button('Start')).toBeVisible();
  await ann.page.getByRole('link', { name: 'Get a card' }).click();
  await ann.press('Get a card');
  await ann.sees('off the projector');
  await ann.press('Cancel');
  await ann.press('Sign out here');
  await ann.press('Forget me');
  await ann.press('Forget me for good');
  await ann.sees('No name or save is kept for you.');
  expect(server.hasStored('Annabel')).toBe(false);
});

test('progress is sent only by a guest, merges between devices, and leaves with its guest', async ({
  ann,
  bob,
  cy,
}) => {
  const requests = [];
  ann.page.on('request', (request) => request.url().includes('/api/') && requests.push(request.url()));
  for (const player of [ann, bob]) await setDate(player, MONDAY);
  await ann.store({ 'tictactoe:/:lessons/fork:1': '1', 'tictactoe:/:daily-puzzles/2026-12-27:1': 's' });
  await bob.store({ 'tictactoe:/:lessons/fork:1': '2', 'tictactoe:/:daily-puzzles/2026-12-27:1': 'x' });
  await ann.press('Daily puzzle');
  await solveByHints(ann);
  expect(requests).toEqual([]);

  const onServer = () => cy.call('GET', 'guests/me/progress');
  for (const player of [ann, bob]) await player.useCode(await cy.transferCode());
  await expect.poll(onServer).toMatchObject({ lessons: { fork: 2 }, daily: { '2026-12-27': 's' } });
  await bob.press('Daily puzzle');
  await expect(bob.page.locator('.facts')).toContainText('2 days');
  await ann.press('Learn');
  await expect(lesson(ann, 'Fork')).toContainText('2 of 3');

  // The last step is done with no network, and so is signing out.
  await lesson(ann, 'Fork').click();
  await ann.page.route('**/api/**', (route) => route.abort());
  await solveByHints(ann);
  await ann.openDevices();
  await ann.press('Sign out here');
  await ann.press('Sign out');
  await ann.sees('until it reaches the server');
  await ann.press('Learn');
  // Only what this browser had before the code is left.
  await expect(lesson(ann, 'Fork')).toContainText('1 of 3');
  await ann.page.unrouteAll();
  await expect.poll(onServer).toMatchObject({ lessons: { fork: 3 } });
});

test('a browser has its own progress back when a visitor signs it out from home', async ({ ann, cy }) => {
  await ann.store({ 'tictactoe:/:lessons/fork:1': '1' });
  await cy.call('POST', 'guests/me/progress', { lessons: { fork: 3 } });
  await ann.useCode(await cy.transferCode());
  await ann.press('Learn');
  await expect(lesson(ann, 'Fork')).toContainText('3 of 3');
  await cy.signOutOthers();
  await expect(lesson(ann, 'Fork')).toContainText('1 of 3');
});

test("all of a card's code is in view on a phone", async ({ newPlayer }) => {
  const ann = await newPlayer({ viewport: { width: 375, height: 667 } });
  await ann.navigate('/devices#6CPCE5VFMKSG3XZW');
  const box = ann.page.getByLabel('Code', { exact: true });
  await expect(box).toHaveValue('6CPC E5VF MKSG 3XZW');
  expect(await box.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
});
