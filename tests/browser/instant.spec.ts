import { wordsOf } from './support/catalogue.ts';
import { expect, hold, Player, test } from './support/index.ts';
import { Network } from './support/network.ts';

// Browsers take Brotli on HTTPS and localhost, and only gzip on a home network.
const BUDGET_BYTES = { '127.0.0.1': 220_000, 'home.test': 250_000 };
const INVITE_BUDGET_BYTES = 250_000;

// Arabic has the largest file of messages, and is allowed that much more.
for (const [locale, allowance] of Object.entries({ en: 0, ar: 2_000 })) {
  test.describe(locale, () => {
    test.use({ locale });
    const say = wordsOf(locale);

    for (const [host, budget] of Object.entries(BUDGET_BYTES)) {
      test(`the first move is within the budget of bytes: ${host}`, async ({ server, page }) => {
        const network = new Network(server.port);
        const url = (await network.open()).replace('127.0.0.1', host);
        const ann = new Player(page);
        // What offline play needs is fetched after the first move, or after an idle wait that a slow test could hit.
        await ann.page.route(/\/(split_(?!home)|messages-)/, (route) => route.abort());
        await ann.page.goto(url);
        await ann.press(say('play_the_computer'));
        await ann.page.locator('.table .playable').first().click();
        await expect.poll(() => page.locator('.square .mark').count()).toBeGreaterThan(1);
        console.log(`${network.bytes} bytes to the first move on ${host}, in ${locale}`);
        expect(network.bytes).toBeLessThanOrEqual(budget + allowance);
        await ann.page.close();
        network.close();
      });
    }

    test('an invite opens within its budget, with its screen fetched beside the main wasm', async ({
      server,
      page,
      newPlayer,
    }) => {
      const link = await (await newPlayer({ locale: 'en' })).invite();
      const network = new Network(server.port);
      const bob = new Player(page);
      // Likewise Home, which joining must not need.
      await bob.page.route(/\/split_home/, (route) => route.abort());
      const main = await hold(bob.page, /page_bg/);
      const screen = bob.page.waitForEvent('requestfinished', (request) =>
        /split_online/.test(request.url()),
      );
      await bob.page.goto((await network.open()) + new URL(link).pathname, { waitUntil: 'commit' });
      await screen;
      await (await main()).continue();
      await bob.press(say('join'));
      await expect(bob.button(say('resign'))).toBeVisible();
      console.log(`${network.bytes} bytes to join from an invite, in ${locale}`);
      expect(network.bytes).toBeLessThanOrEqual(INVITE_BUDGET_BYTES + allowance);
      await bob.page.close();
      network.close();
    });
  });
}

test('the menu is painted before the wasm arrives, in place, and an early press counts', async ({
  server,
  page,
  ann,
}) => {
  const places = (page) =>
    page
      .locator('h1:visible, .game, .play-buttons button')
      .evaluateAll((all) => all.map((one) => [one.textContent, one.getBoundingClientRect().toJSON()]));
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

test('a page that cannot start says so', async ({ server, page }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(`${server.url}/new`);
  await expect(page.getByRole('heading')).toHaveText('The game could not start');
});
