import { expect, fixture, NO_LIMIT, type Player, test } from './support/index.ts';

const STORED_GAMES = JSON.parse(fixture('browser-storage-1-shelf'));
const rows = ({ page }: Player) => page.locator('.game-row');
const record = ({ page }: Player, level: string) => page.getByRole('row', { name: level }).getByRole('cell');
const gameKeys = ({ page }: Player) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':shelf/')));

async function openHistory(player: Player): Promise<void> {
  await player.press('Menu');
  await player.press('History and saves');
}

/** Adds finished games, numbered from 1 and played a minute apart in 2020. */
function storeFinished({ page }: Player, count: number) {
  const game = JSON.parse(STORED_GAMES['tictactoe:/:shelf/8:1'].split('\n')[1]);
  return page.evaluate(
    ([game, count]) => {
      for (let series = 1; series <= count; series++) {
        const time = new Date(Date.UTC(2020, 0, 1, 0, series)).toISOString();
        localStorage[`tictactoe:/:shelf/${series}:1`] =
          `over ${time}\n${JSON.stringify({ ...game, series })}`;
      }
    },
    [game, count],
  );
}

test('Play again keeps the finished game, and undoing that keeps it once', async ({ ann }) => {
  await ann.choose('Misère', { 'Who starts': 'I do' });
  await ann.press('Two players');
  await ann.take(1, 4, 2, 5, 3);
  for (const button of ['Play again', 'Undo', 'Play again']) await ann.press(button);
  await ann.take(9);
  await openHistory(ann);
  const year = new Date().getFullYear();
  await expect(rows(ann)).toHaveText([
    /Player 2's turn.*Misère · Score 0–1/,
    new RegExp(`Player 2 wins!.*Misère.*${year}`),
  ]);
  await expect(rows(ann).last().locator('.dashed')).toHaveCount(4);
  await ann.press('Review');
  await expect(ann.status).toHaveText('Looking back');
});

test('a deleted game that another tab plays on comes back, once', async ({ ann }) => {
  await ann.press('Two players');
  await ann.take(5);
  const tab = await ann.newTab(new URL('/history', ann.page.url()).href);
  await tab.press('Delete');
  await tab.sees('The game is deleted.');
  await ann.take(1);
  await expect(rows(tab)).toHaveText([/turn/]);
});

test("a series' score leaves Home with its last game, and a finished game gives way to one that waits", async ({
  ann,
}) => {
  await ann.press('Two players');
  await ann.take(5);
  await ann.press('Menu');
  await ann.press('Two players');
  await ann.take(1, 4, 2, 5, 3);
  await ann.press('Menu');
  const waiting = ann.page.locator('.waiting-game .entry');
  await expect(waiting).toHaveText([/turn/]);
  await ann.page.goBack();
  await ann.press('Play again');
  await openHistory(ann);
  await ann.button('Delete').last().click();
  await ann.press('Menu');
  await expect(waiting).toHaveText([/turn/]);
});

test('every unfinished game is listed, and can be resumed', async ({ ann }) => {
  for (const square of [1, 2, 3, 4, 5]) {
    await ann.press('Two players');
    await ann.take(square);
    await ann.press('Menu');
  }
  await ann.press('History and saves');
  await expect(rows(ann)).toHaveCount(5);
  await rows(ann).last().getByRole('link').click();
  await ann.seesBoard(/^\w\.{8}$/);
});

test('games here and online are in one list by time, and each can be deleted and restored', async ({
  ann,
  cy,
}) => {
  await storeFinished(ann, 1);
  await cy.send(await ann.joinBot(cy, NO_LIMIT), 'resign');
  await expect(ann.status).toHaveText('You win!');
  await ann.press('Menu');
  await ann.press('Two players');
  await ann.take(1, 2, 3, 5, 4, 6, 8, 7, 9);
  await openHistory(ann);
  const all = [/Draw.*Score 0–0 · 1 draw/, /Cy v.*You win!.*Online/, /2020/];
  await expect(rows(ann)).toHaveText(all);

  for (const [button, left] of [
    ['Restore', all],
    [undefined, [/2020/]],
  ]) {
    for (const place of [0, 1]) {
      await rows(ann).nth(place).getByRole('button', { name: 'Delete' }).press('Enter');
      await expect(rows(ann).nth(place).getByRole('button', { name: 'Restore' })).toBeFocused();
      if (button) await ann.page.keyboard.press('Enter');
    }
    await ann.page.reload();
    await expect(ann.page.locator('.loading')).toHaveCount(0);
    await expect(rows(ann)).toHaveText(left);
  }
});

test('a move touches only its own game however many there are, and none is deleted', async ({ ann }) => {
  await storeFinished(ann, 503);
  await ann.press('Two players');
  await ann.take(5);
  expect(await gameKeys(ann)).toHaveLength(504);

  await ann.page.evaluate(() => {
    window.touched = new Set();
    for (const method of ['getItem', 'setItem']) {
      const original = Storage.prototype[method];
      Storage.prototype[method] = function (key, ...rest) {
        if (key.includes(':shelf/')) window.touched.add(key);
        return original.call(this, key, ...rest);
      };
    }
  });
  await ann.take(1, 2);
  await ann.seesBoard(/^\w\w/);
  expect(await ann.page.evaluate(() => window.touched.size)).toBe(1);

  await openHistory(ann);
  await expect(rows(ann)).toHaveCount(20);
  await ann.press('Show more');
  await expect(rows(ann)).toHaveCount(40);
  await rows(ann).last().getByRole('link').click();
  await expect(ann.status).toBeVisible();
  await ann.page.goBack();
  await expect(rows(ann).nth(39)).toBeInViewport();
});

test('stored games open whole', async ({ ann }) => {
  await ann.page.evaluate((items) => Object.assign(localStorage, items) && null, STORED_GAMES);
  await ann.press('History and saves');
  await expect(rows(ann)).toHaveText([/Your turn.*Sharp/, /You win!.*Casual · Score 1–0.*2026/]);
  await expect(record(ann, 'Casual')).toHaveText(['1', '0', '0']);
  await rows(ann).first().getByRole('link').click();
  await expect(ann.page.locator('.moves li')).toHaveText(['X 9', 'O 3']);
  await ann.open(new URL('/play/7', ann.page.url()).href);
  await ann.press('Undo');
  await expect(ann.status).toHaveText('You win!');
});

test('full storage costs the oldest finished game, the page says so, and the record never falls', async ({
  ann,
}) => {
  await ann.store(STORED_GAMES);
  await ann.fillStorage();
  await ann.page.evaluate(() => localStorage.removeItem('tictactoe:/:deleted-games:1'));
  await ann.press('Two players');
  await ann.sees(/storage was full, so \d old games? w\w+ deleted/);
  await ann.take(5);
  await expect(ann.page.locator('.warning')).toHaveCount(0);
  await openHistory(ann);
  await expect(rows(ann)).toHaveText([/turn/, /Your turn.*Sharp/]);
  await expect(ann.page.locator('.my-games')).toContainText('storage was full');
  await expect(record(ann, 'Casual')).toHaveText(['1', '0', '0']);
});
