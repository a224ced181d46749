import { join } from 'node:path';
import { forgetHttpCache } from './support/http-cache.ts';
import { expect, position, test } from './support/index.ts';

/** `tests/build-next-release` makes it. */
const NEXT_RELEASE = join(import.meta.dirname, '../../target/next-release/tictactoe');

test.use({ serviceWorkers: 'allow' });

const cachedMenus = (page) =>
  page.evaluate(async () =>
    Promise.all(
      (await caches.keys()).map(
        async (cacheName) => !!(await caches.match('./', { cacheName, ignoreVary: true })),
      ),
    ),
  );

test('a reload gets a new release whole, and keeps the game and saves', { tag: '@all' }, async ({
  server,
  ann,
}) => {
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
  await ann.reach('Load');
  await ann.sees('Kept');
  await ann.press('Menu');
  await expect(ann.button('Two people')).toBeVisible();

  // Once the new release is the one kept for offline use, a tab of the old one still finds its own engine.
  await expect.poll(() => cachedMenus(page)).toEqual([true, true]);
  await server.kill();
  await forgetHttpCache(page);
  await oldTab.reach('Hint');
  await oldTab.sees('forces a reply');
  await page.reload();
  await expect(ann.button('Two people')).toBeVisible();
});
