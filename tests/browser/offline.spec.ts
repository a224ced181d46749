import { wordsOf } from './support/catalogue.ts';
import { forgetHttpCache } from './support/http-cache.ts';
import { expect, test } from './support/index.ts';
import { solveByHints } from './support/learning.ts';

test.use({ serviceWorkers: 'allow' });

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
  await ann.reach('Hint');
  await ann.page.locator('.hinted').click();
  await expect(ann.status).toContainText('Your turn');
  await expect(ann.refusal).toBeEmpty();

  await ann.press('Menu');
  await ann.press('Two players');
  await ann.take(5, 1);
  await ann.reach('Save');
  await ann.sees('saved on this device');
  await ann.reach('Load');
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
  await ann.navigate('/settings');
  await ann.page.getByLabel('Language').selectOption('Español');
  await expect.poll(keptLanguages).toEqual(['es', 'es']);
  await server.kill();
  await forgetHttpCache(ann.page);
  await ann.page.getByLabel(say('language')).selectOption('English');
  await expect(ann.refusal).toHaveText(say('language_not_loaded'));
  for (const [path, praise] of [
    ['learn/fork', 'exercise_right'],
    ['daily', 'puzzle_solved'],
  ]) {
    await ann.open(`${server.url}/${path}`);
    await solveByHints(ann);
    await expect(ann.status).toHaveText(say(praise));
  }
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
