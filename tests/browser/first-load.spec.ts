import { wordsOf } from './support/catalogue.ts';
import { expect, hold, Player, test } from './support/index.ts';
import { Network } from './support/network.ts';

// Browsers take Brotli on HTTPS and localhost, and only gzip on a home network.
const MAX_BYTES = { '127.0.0.1': 310_000, 'home.test': 375_000 };
const MAX_INVITE_BYTES = 410_000;

/** Stops the page's timers, so that the offline copy, which waits for one, does not start on a slow machine. */
async function pauseClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

// Arabic has the largest file of messages.
for (const [locale, host] of [
  ['en', '127.0.0.1'],
  ['ar', '127.0.0.1'],
  ['en', 'home.test'],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`the first move is within the budget of bytes: ${locale}, ${host}`, async ({ server, page }) => {
      const [network, ann] = [new Network(server.port), new Player(page)];
      await pauseClock(page);
      await page.goto((await network.open()).replace('127.0.0.1', host), { waitUntil: 'networkidle' });
      await ann.press(wordsOf(locale)('play_the_computer'));
      await expect(ann.status).toBeVisible();
      console.log(`${network.bytes} bytes to the first move on ${host}, in ${locale}`);
      expect(network.bytes).toBeLessThanOrEqual(MAX_BYTES[host]);

      // Those bytes were all that it takes: the move, the reply and their list need no network.
      network.close();
      await page.clock.resume();
      await page.locator('.table .playable').first().click();
      await expect.poll(() => page.locator('.moves li').count()).toBeGreaterThan(1);
      await expect(ann.refusal).toBeEmpty();
    });
  });
}

test('an invite opens within its budget, with its part fetched beside the main wasm', async ({
  server,
  page,
  cy,
}) => {
  const [network, bob, { id }] = [new Network(server.port), new Player(page), await cy.invite()];
  const main = await hold(page, /page_bg/);
  const part = page.waitForEvent('requestfinished', (request) => /split_online/.test(request.url()));
  await page.goto(`${await network.open()}/g/${id}`, { waitUntil: 'commit' });
  await part;
  await (await main()).continue();
  await bob.press('Join');
  await expect(bob.button('Resign')).toBeVisible();
  console.log(`${network.bytes} bytes to join from an invite`);
  expect(network.bytes).toBeLessThanOrEqual(MAX_INVITE_BYTES);
  network.close();
});

test('the menu is painted before the wasm arrives, in place, and an early press counts', async ({
  server,
  page,
  ann,
}) => {
  const places = (page) =>
    page
      .locator('h1:visible, .game-choice select, .square, .play-buttons button')
      .evaluateAll((all) =>
        all.map((one) => [one.textContent.replace(/\s/g, ''), one.getBoundingClientRect().toJSON()]),
      );
  const wasm = await hold(page, /page_bg/);
  await page.goto(server.url, { waitUntil: 'commit' });
  const early = new Player(page);
  await expect(early.button('Two players')).toBeVisible();
  expect(await places(page)).toEqual(await places(ann.page));
  await early.choose('Misère');
  await early.press('Two players');
  await (await wasm()).continue();
  await expect(early.status).toContainText('turn');
  await expect(page.getByRole('heading')).toHaveText('Misère');
});

test('a square that is taken before the wasm arrives is the first move', async ({ server, page }) => {
  const wasm = await hold(page, /page_bg/);
  await page.goto(server.url, { waitUntil: 'commit' });
  await page.locator('.square').nth(2).click();
  await (await wasm()).continue();
  await new Player(page).seesBoard(/^..X/);
});
