import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, hold, position, test } from './support/index.ts';

const CREATE = /\/saves\?id=/;
const LIST = /\/saves\?limit=/;

const entries = (player) => player.page.locator('.entry');
const retryNow = (player) => player.page.evaluate(() => dispatchEvent(new Event('online')));
const isDelivered = (player) =>
  expect
    .poll(
      () => player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('outbox'))),
      { intervals: [50] },
    )
    .toEqual([]);

async function saveAGame(player) {
  await player.press('Two players');
  await player.take(5);
  await player.reach('Save');
}

test('a save whose answers are lost is stored once, and keeps a name that was given elsewhere meanwhile', async ({
  server,
  ann,
  otherDeviceOf,
}) => {
  const device = await otherDeviceOf(ann);
  let lost = 0;
  await ann.page.route(CREATE, (route) => route.fetch().then(() => route.abort().then(() => lost++)));
  await saveAGame(ann);
  await ann.sees('saved on this device');
  await expect.poll(() => retryNow(ann).then(() => lost), { intervals: [50] }).toBeGreaterThan(2);
  await ann.reach('Load');
  await expect(entries(ann)).toHaveCount(1);
  const [{ id }] = await server.savesOf(device.token);
  await device.call('PUT', `saves/${id}`, position('... .X. ...', 'O', { name: 'Renamed' }));
  await ann.page.unrouteAll({ behavior: 'wait' });
  await retryNow(ann);
  await isDelivered(ann);
  expect(await server.savesOf(await ann.token())).toMatchObject([{ name: 'Renamed' }]);
});

test('on a stalled link Save answers at once, and outlasts the tab', async ({ server, ann }) => {
  await ann.page.route('**/api/**', () => {});
  await saveAGame(ann);
  await expect(ann.page.getByText('saved on this device')).toBeVisible({ timeout: 5_000 });
  const next = await ann.newTab(server.url);
  await ann.page.close();
  await isDelivered(next);
  expect(await server.savesOf(await next.token())).toHaveLength(1);
});

test('a save is delivered although the first download of the code for that stalls', async ({ ann }) => {
  // Stands in for the time limit, which no test waits out.
  await ann.page.evaluate(() => {
    window.limits = [];
    AbortSignal.timeout = () => window.limits[window.limits.push(new AbortController()) - 1].signal;
  });
  const held = await hold(ann.page, /split_saves/, { times: 1 });
  await saveAGame(ann);
  await held();
  await ann.page.evaluate(() => window.limits.map((limit) => limit.abort()));
  await isDelivered(ann);
});

test('a rename that waits keeps its save when the server has lost the guest', async ({ server, ann }) => {
  await ann.load(position('X.. ... ...', 'O'));
  await ann.reach('Load');
  await isDelivered(ann);
  await server.kill();
  await ann.press('Rename');
  await ann.page.getByLabel('Name').fill('Renamed');
  await ann.page.keyboard.press('Enter');
  for (const file of readdirSync(server.folder)) rmSync(join(server.folder, file));
  await server.start();
  await retryNow(ann);
  await isDelivered(ann);
  expect(await server.savesOf(await ann.token())).toMatchObject([{ name: 'Renamed' }]);
});

test('a double tap on Save is one save, and asks the browser to keep its storage', async ({
  server,
  ann,
}) => {
  await ann.press('Two players');
  await ann.page.evaluate(() => {
    navigator.storage.persist = async () => (window.hasAsked = true);
  });
  await ann.press('More');
  await ann.button('Save').dblclick();
  expect(await ann.page.evaluate(() => window.hasAsked)).toBe(true);
  await ann.sees('Game saved.');
  await isDelivered(ann);
  expect(await server.savesOf(await ann.token())).toHaveLength(1);
});

test('a waiting save goes to the guest who made it', async ({ server, ann, cy }) => {
  await ann.page.context().route(CREATE, (route) => route.abort());
  await saveAGame(ann);
  await expect.poll(() => ann.token()).toBeTruthy();
  const maker = await ann.token();
  await ann.useCode(await cy.transferCode());
  await ann.reach('Load a game');
  await ann.sees('No saves yet');
  await ann.page.context().unrouteAll();
  await retryNow(ann);
  await isDelivered(ann);
  expect(await server.savesOf(maker)).toHaveLength(1);
  expect(await server.savesOf(cy.token)).toEqual([]);
});

test('a deletion holds, whichever tab sent the save and however late it arrives', async ({ server, ann }) => {
  const held = await hold(ann.page, CREATE);
  await saveAGame(ann);
  const late = await held();
  await ann.reach('Load');
  await ann.sees('Not sent yet');
  const tab = await ann.newTab();
  await isDelivered(tab);
  await expect(ann.page.getByText('Not sent yet')).toHaveCount(0);

  await ann.press('Delete');
  await ann.sees('Deleted');
  await expect(entries(tab)).toHaveCount(0);
  await expect
    .poll(async () => retryNow(tab).then(async () => server.savesOf(await ann.token())))
    .toEqual([]);
  expect((await late.fetch()).status()).toBe(404);
  expect(await server.savesOf(await ann.token())).toEqual([]);
});

test('a delivery leaves Restore, and a name that is being typed, as they are', async ({ server, ann }) => {
  await ann.page.route(CREATE, (route) => route.abort());
  await ann.reach('Load a game');
  for (const name of ['First', 'Second']) {
    await ann.upload(Buffer.from(JSON.stringify(position('X.. ... ...', 'O', { name }))));
    await ann.sees(name);
  }
  await ann.button('Delete').last().click();
  await ann.press('Rename');
  await ann.page.getByLabel('Name').fill('Renamed');
  await ann.page.unrouteAll();
  await retryNow(ann);
  await isDelivered(ann);

  await ann.page.keyboard.press('Enter');
  await ann.press('Restore');
  await expect(entries(ann)).toHaveText([/Renamed/, /First/]);
  await expect(entries(ann).last()).toBeFocused();
  await isDelivered(ann);
  expect((await server.savesOf(await ann.token())).map(({ name }) => name)).toEqual(['First', 'Renamed']);
});

for (const moment of ['before', 'after']) {
  test(`an upload shows once, beside a list that was read ${moment} it`, async ({ ann }) => {
    await saveAGame(ann);
    await ann.sees('Game saved.');
    const held = await hold(ann.page, LIST, { times: 1 });
    await ann.reach('Load');
    const route = await held();
    const early = await route.fetch();
    await ann.upload(Buffer.from('X.. ... ...'));
    await ann.sees('Save uploaded.');
    await isDelivered(ann);
    await route.fulfill({ response: moment === 'before' ? early : await route.fetch() });
    await expect(ann.page.locator('.loading')).toHaveCount(0);
    await expect(entries(ann)).toHaveText([/^tic/, /^Player 1 v/]);
  });
}

test('with no server, earlier saves are listed, renamed and deleted', async ({ server, ann }) => {
  await ann.load(position('X.. ... ...', 'O', { name: 'Earlier' }));
  await ann.reach('Save');
  await ann.sees('Game saved.');
  await ann.page.route('**/api/**', (route) => route.abort());
  await ann.reach('Load');
  await ann.page.reload();
  await ann.sees('out of reach');
  await ann.button('Delete').first().click();
  await ann.press('Rename');
  await ann.page.getByLabel('Name').fill('Later');
  await ann.page.keyboard.press('Enter');
  await expect(entries(ann)).toHaveText([/Later.*Not sent yet/]);

  await ann.page.unrouteAll();
  await retryNow(ann);
  await isDelivered(ann);
  expect((await server.savesOf(await ann.token())).map(({ name }) => name)).toEqual(['Later']);
});

test('a save that the server refuses says why, stays, and holds up no other', async ({ server, ann }) => {
  const full = { status: 409, json: { code: 'too_many_saves', detail: '' } };
  await ann.page.route(CREATE, (route) => route.fulfill(full), { times: 1 });
  await saveAGame(ann);
  await expect(ann.refusal).toContainText('delete one first');
  await ann.take(1);
  await ann.reach('Save');
  await ann.sees('Game saved.');
  await ann.reach('Load');
  await ann.sees('Not sent yet');
  await ann.page.locator('.save', { hasNotText: 'Not sent yet' }).getByText('Delete').click();
  await isDelivered(ann);
  expect((await server.savesOf(await ann.token())).map(({ moves }) => moves)).toEqual([[5]]);
});
