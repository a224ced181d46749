import { expect, hold, test } from './support/index.ts';

test('a late invite leaves the player where they have gone, and is cancelled', async ({ ann }) => {
  const held = await hold(ann.page, '**/games');
  await ann.press('Play a friend online');
  await ann.sees('Waiting for the server');
  await ann.press('Two players');
  await Promise.all([ann.page.waitForResponse('**/cancel'), (await held()).continue()]);
  await ann.take(5);
  await ann.seesBoard(/^\.{4}\w/);
  expect(ann.page.url()).toContain('/play/');
});

test('a late quick match is cancelled when the player has gone on to an invite', async ({ ann, bob }) => {
  const held = await hold(ann.page, '**/quick-match');
  await ann.press('Quick match');
  const route = await held();
  await ann.press('Two players');
  await ann.press('Menu');
  await ann.invite();
  await Promise.all([ann.page.waitForResponse('**/cancel'), route.continue()]);
  await bob.press('Quick match');
  await bob.sees('Looking for');
});

test('a quick match that begins after the player has moved on is told of', async ({ ann, bob }) => {
  await bob.press('Quick match');
  await bob.sees('Looking for');
  const held = await hold(ann.page, '**/quick-match');
  await ann.press('Quick match');
  const route = await held();
  await ann.press('Two players');
  await route.continue();
  await expect(ann.banner).toContainText(/Your game with \w+ \w+ has begun/);
  expect(ann.page.url()).toContain('/play/');
});
