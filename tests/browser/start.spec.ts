import { expect, hold, Player, test } from './support/index.ts';

const VERSIONS = 'Chrome 108, Firefox 115, Safari 16.4';

function withoutUnit(unit) {
  const { supports } = CSS;
  CSS.supports = (...query) => !query.join().includes(unit) && supports(...query);
}

function withoutModuleWorkers() {
  window.Worker = new Proxy(Worker, { construct: (Classic, [url]) => new Classic(url) });
}

const REMOVALS = {
  'container units': [withoutUnit, 'cqw'],
  'dynamic viewport units': [withoutUnit, 'dvh'],
  'module workers': [withoutModuleWorkers],
  WebAssembly: [() => delete window.WebAssembly],
  'vector instructions': [() => Object.assign(WebAssembly, { validate: () => false })],
};

for (const [feature, removal] of Object.entries(REMOVALS)) {
  test(`a browser without ${feature} is told which versions will do`, async ({ server, page }) => {
    await page.addInitScript(...removal);
    await page.clock.install();
    for (const path of ['/', '/g/AAAAAAAA']) {
      await page.goto(server.url + path);
      await page.clock.runFor(60_000);
      await expect(page.getByRole('heading')).toHaveText('This browser cannot run the game');
      await expect(page.getByRole('main')).toContainText(VERSIONS);
      await expect(page.getByText('connection').filter({ visible: true })).toHaveCount(0);
    }
  });
}

test('so is one that cannot parse the modules', async ({ server, page }) => {
  await page.addInitScript(withoutUnit, 'cqw');
  await page.route(/\/(start|page)-.*\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'syntax from the future' }),
  );
  await page.goto(server.url);
  await expect(page.getByRole('main')).toContainText(VERSIONS);
});

for (const [part, file] of Object.entries({ wasm: /page_bg/, script: /page-\w+\.js/ })) {
  for (const path of ['/', '/saves']) {
    test(`a stalled ${part} is reported at ${path}, and starts when it arrives`, async ({ server, page }) => {
      const ann = new Player(page);
      const stalled = await hold(page, file);
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
      await page.goto(server.url + path, { waitUntil: 'domcontentloaded' });
      await page.clock.runFor(9_000);
      await expect(ann.refusal).toHaveCount(0);
      await page.clock.runFor(1_000);
      await expect(page.getByText('Loading is slow')).toBeInViewport();

      await page.clock.resume();
      if (path === '/') await ann.press('Two players');
      await (await stalled()).continue();
      await ann.sees(path === '/' ? 'goes first' : 'No saves yet');
      await expect(page.getByText('Loading is slow')).toBeHidden();
    });
  }
}

test('a page that started in time is never called slow', async ({ ann }) => {
  await ann.page.clock.install();
  await ann.page.reload();
  await expect(ann.page.getByLabel('Game code')).toBeVisible();
  await ann.page.clock.runFor(60_000);
  await expect(ann.page.getByText('Loading is slow')).toBeHidden();
});

test('a page that lacks its script, its wasm or its messages says that it cannot start', async ({
  server,
  page,
}) => {
  for (const file of [/page-\w+\.js/, /page_bg/, /messages-/]) {
    await page.route(file, (route) => route.fulfill({ status: 404, body: '{}' }));
    await page.goto(`${server.url}/new`);
    await expect(page.getByRole('heading')).toHaveText('The game could not start');
    await page.unroute(file);
  }
});
