import { expect, hold, Player, test } from './support/index.ts';

const PART_FILE = /\/split_(\w+)-\w+\.wasm$/;

test('a part is fetched only when it is needed, and then once', async ({ server, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(PART_FILE)?.slice(1) ?? [])));
  const ann = new Player(page);
  await page.goto(server.url);
  await ann.press('Two players');
  await ann.take(5);
  await expect(ann.button('Move 1')).toBeVisible();
  await ann.reach('Save');
  await ann.sees('Game saved.');
  // Saving has made her a guest, whose online games the page then watches.
  await expect.poll(() => fetched).toEqual(['saves', 'watcher']);

  for (let visit = 0; visit < 2; visit++) {
    await ann.reach('Load');
    await ann.press('Back to the game');
  }
  expect(fetched).toEqual(['saves', 'watcher']);
});

test('code that two screens share is linked only once, so its data is not reset', async ({
  server,
  page,
}) => {
  const linked: string[] = [];
  await page.exposeFunction('noteLinked', (bytes: string) => linked.push(bytes));
  await page.addInitScript(`{
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (source, imports) => {
      if (source instanceof ArrayBuffer) await noteLinked(new Uint8Array(source).join());
      return instantiate(source, imports);
    };
  }`);
  const ann = new Player(page);
  await page.goto(server.url);
  await ann.reach('Load a game');
  await ann.sees('No saves yet');
  await ann.press('Menu');
  await ann.press('Quick match');
  await ann.sees('Looking for an opponent');
  expect(linked.length).toBeGreaterThan(0);
  expect(new Set(linked).size).toBe(linked.length);
});

test('a screen that cannot be fetched says so, and can be tried again or reloaded', async ({
  server,
  page,
}) => {
  const ann = new Player(page);
  await page.goto(server.url);
  await page.route(PART_FILE, (route) => route.abort(), { times: 1 });
  await ann.press('History and saves');
  await ann.sees('This screen could not be loaded');
  await ann.press('Try again');
  await ann.sees('No games yet');

  // As for a tab from before a new release.
  await page.route(PART_FILE, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await ann.press('Load a game');
  await ann.press('Reload');
  await ann.sees('No saves yet');
});

test('a screen that stalls is given up on, and opens when the network is back', async ({ server, page }) => {
  const ann = new Player(page);
  await page.clock.install();
  await page.goto(server.url);
  const held = await hold(page, PART_FILE);
  await ann.press('History and saves');
  await ann.sees('Loading…');
  await page.clock.runFor(10_000);
  await ann.sees('This screen could not be loaded');
  await (await held()).continue();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await ann.sees('No games yet');
});

test('a hint whose code cannot be fetched says so, and can be asked for again', async ({ server, page }) => {
  const ann = new Player(page);
  await page.goto(server.url);
  await ann.press('Two players');
  await page.route(/split_coach/, (route) => route.abort(), { times: 1 });
  await ann.reach('Hint');
  await expect(ann.refusal).toContainText('could not be loaded');
  await ann.reach('Hint');
  await expect(page.locator('.hinted')).toHaveCount(1);
});

test('someone who cannot open a game is not put in line for one', async ({ server, page, bob }) => {
  const ann = new Player(page);
  await page.goto(server.url);
  await page.route(PART_FILE, (route) => route.abort());
  await ann.press('Quick match');
  await expect(ann.refusal).toContainText('could not be loaded');
  await bob.press('Quick match');
  await bob.sees('Looking for an opponent');
});

test('on plain HTTP an open tab still has its saves, options and history with no server', async ({
  server,
  page,
}) => {
  const ann = new Player(page);
  const lastScreen = page.waitForEvent('requestfinished', (request) => /split_saves/.test(request.url()));
  await page.goto(`http://home.test:${server.port}`);
  await ann.press('Two players');
  await ann.take(5);
  await lastScreen;
  await server.kill();
  await ann.reach('Save');
  await ann.sees('saved on this device');
  await ann.reach('Load');
  await ann.sees('Not sent yet');
  await ann.press('Menu');
  await ann.openOptions();
  await expect(page.getByLabel('Who starts')).toBeVisible();
  await ann.press('History and saves');
  await expect(page.locator('.game-row')).toHaveCount(1);
});

test('a screen that arrives after the player has moved on is not shown', async ({ server, page }) => {
  const ann = new Player(page);
  await page.goto(server.url);
  const held = await hold(page, PART_FILE);
  await ann.press('History and saves');
  await ann.sees('Loading…');
  await page.goBack();
  await ann.press('Two players');
  await Promise.all([page.waitForEvent('requestfinished'), (await held()).continue()]);
  await ann.take(5);
  await ann.seesBoard(/^\.{4}\w/);
  await expect(page.locator('main:visible')).toHaveCount(1);
});

test('a change of route builds the screen anew, even between two of one kind', async ({ ann }) => {
  await ann.press('Two players');
  await ann.press('Menu');
  await ann.press('Two players');
  const before = await ann.page.locator('main.table').elementHandle();
  await ann.page.evaluate(() => history.go(-2));
  await expect.poll(() => before.evaluate((element) => element.isConnected)).toBe(false);
  await ann.take(5);
  await ann.seesBoard(/^\.{4}\w\.{4}$/);
});
