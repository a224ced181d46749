import { expect, Player, test } from './support/index.ts';
import { FOUND_NOTHING, withCuriousBot } from './support/sandbox.ts';
import { FIRST_FREE, Workshop } from './support/workshop.ts';

test.use({ serviceWorkers: 'allow' });

// With a plain page, since the other tests' players fail on any breach of a policy.
test('a bot reaches no storage and no network, also from the offline copy', async ({ server, page }) => {
  const ann = new Player(page);
  await page.goto(server.url);
  await ann.hasOfflineCopy();
  await withCuriousBot(async (code) => {
    const workshop = await Workshop.open(ann, code);
    await ann.press('Watch it play');
    await expect(workshop.console).toContainText(FOUND_NOTHING);
  });
});

test('an endless loop is stopped, with its first lines shown and no worker left', async ({ ann }) => {
  await ann.page.clock.install();
  const workshop = await Workshop.open(ann, 'function choose() { for (let n = 1; ; n++) console.log(n); }');
  await ann.press('Check');
  await expect(workshop.console).toContainText(/^1\s+2\s.*100\s+…/s);
  expect(ann.page.workers()).toHaveLength(2);
  await ann.page.clock.fastForward(5_000);
  await expect(workshop.error).toContainText('stopped after 5 s');
  await expect.poll(() => ann.page.workers()).toEqual([]);

  await workshop.editor.fill('while (true);');
  await ann.press('Play against it');
  await workshop.editor.fill(FIRST_FREE);
  await ann.press('Play against it');
  await ann.seesBoard('X........');
  await ann.press('Menu');
  await expect.poll(() => ann.page.workers()).toEqual([]);
});
