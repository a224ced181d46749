import { join } from 'node:path';
import { wordsOf } from './support/catalogue.ts';
import { expect, position, test } from './support/index.ts';
import { solveByHints } from './support/learning.ts';

const NEXT_RELEASE = join(import.meta.dirname, '../../target/next-release/tictactoe');

test.use({ serviceWorkers: 'allow' });

const keptMenus = (page) =>
  page.evaluate(async () =>
    Promise.all(
      (await caches.keys()).map(
        async (cacheName) => !!(await caches.match('./', { cacheName, ignoreVary: true })),
      ),
    ),
  );

async function forgetHttpCache(page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('the page can be installed', async ({ ann }) => {
  const devtools = await ann.page.context().newCDPSession(ann.page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: ann.page.url(), display: 'kStandalone' });
  for (const icon of manifest.icons) expect((await fetch(icon.url)).ok).toBe(true);
});

test('after one visit everything on this device works with no server, and saves catch up', async ({
  server,
  ann,
}) => {
  await ann.hasOfflineCopy();
  await server.kill();
  await forgetHttpCache(ann.page);
  await ann.page.reload();

  await ann.press('Quick match');
  await expect(ann.refusal).toContainText('cannot be reached');
  await ann.press('Play the computer');
  await ann.page.getByLabel('Level').selectOption('Best');
  await expect(ann.status).toContainText('Your turn');
  await ann.press('Hint');
  await ann.page.locator('.hinted').click();
  await expect(ann.status).toContainText('Your turn');
  await expect(ann.refusal).toBeEmpty();

  await ann.press('Menu');
  await ann.press('Two players');
  await ann.take(5, 1);
  await ann.press('Save');
  await ann.sees('saved on this device');
  await ann.press('Load');
  await ann.page.reload();
  await ann.sees('Not sent yet');

  await server.start();
  await expect(ann.page.getByText('Not sent yet')).toHaveCount(0);
  await ann.page.reload();
  await expect(ann.page.locator('.entry')).toHaveCount(1);
  await ann.press('On this device');
  await ann.seesBoard(/^\w\.{3}\w\.{4}$/);
});

test('lessons and puzzles work with no server, in the language that was chosen last', async ({
  server,
  ann,
}) => {
  const say = wordsOf('es');
  const keptLanguages = () =>
    ann.page.evaluate(async () => {
      const pages = await Promise.all(['./', 'new'].map((page) => caches.match(page, { ignoreVary: true })));
      return pages.map((page) => page.headers.get('content-language'));
    });
  await ann.hasOfflineCopy();
  await ann.page.getByLabel('Language').selectOption('Español');
  await expect.poll(keptLanguages).toEqual(['es', 'es']);
  await server.kill();
  await forgetHttpCache(ann.page);
  await ann.page.getByLabel(say('language')).selectOption('English');
  await expect(ann.refusal).toHaveText(say('language_not_loaded'));
  for (const [path, praise] of [
    ['learn/fork', 'exercise_right'],
    ['daily', 'puzzle_solved_today'],
  ]) {
    await ann.open(`${server.url}/${path}`);
    await solveByHints(ann);
    await expect(ann.status).toHaveText(say(praise));
  }
});

test('a reload gets a new release whole, and keeps the game and saves', async ({ server, ann }) => {
  const { page } = ann;
  const release = async (player) => ({
    styles: await player.page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--release')),
    files: await player.page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((name) => /\/(page|start)-/.test(name))
        .sort(),
    ),
  });
  await ann.load(position('X.. .O. ...', 'X', { name: 'Kept' }));
  await ann.take(9);
  await ann.hasOfflineCopy();
  const before = await release(ann);
  const oldTab = await ann.newTab();

  await server.start([], NEXT_RELEASE);
  await page.reload();
  await ann.seesBoard('X...O...X');
  const after = await release(ann);
  expect([before.styles, after.styles]).toEqual(['', 'next']);
  expect(after.files).toHaveLength(before.files.length);
  expect(after.files.filter((file) => before.files.includes(file))).toEqual([]);
  await ann.press('Load');
  await ann.sees('Kept');
  await ann.press('Menu');
  await expect(ann.button('Two people')).toBeVisible();

  // Once the new release is the one kept for offline use, a tab of the old one still finds its own engine.
  await expect.poll(() => keptMenus(page)).toEqual([true, true]);
  await server.kill();
  await forgetHttpCache(page);
  await oldTab.press('Hint');
  await oldTab.sees('forces a reply');
  await page.reload();
  await expect(ann.button('Two people')).toBeVisible();
});

test('offline, the latest whole release opens, even if its worker has not taken over', async ({
  server,
  ann,
}) => {
  await ann.hasOfflineCopy();
  await ann.page.evaluate(async () => {
    const [name] = await caches.keys();
    const menu = new Response('<h1>Newer</h1>', { headers: { 'content-type': 'text/html' } });
    await (await caches.open(`${name} newer`)).put('./', menu);
    await caches.open(`${name} still being fetched`);
  });
  await server.kill();
  await forgetHttpCache(ann.page);
  await ann.page.reload();
  await expect(ann.page.getByRole('heading')).toHaveText('Newer');
});
