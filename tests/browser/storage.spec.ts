import { expect, fixture, hold, position, startOnline, takeTurns, test } from './support/index.ts';

test('what version 1 stored in the browser opens whole', async ({ server, ann }) => {
  const post = async (route, body, headers) =>
    (await fetch(`${server.url}/api/v1/${route}`, { method: 'POST', body, headers })).json();
  const { token } = await post('guests');
  await post('saves', JSON.stringify(position('... ... ...', 'X', { name: 'Kept' })), {
    authorization: `Bearer ${token}`,
  });
  await ann.store(JSON.parse(fixture('browser-storage-1').replace('TOKEN', token)));

  await ann.page.reload();
  await ann.page.getByRole('link', { name: 'Ann 🦀 v Computer' }).click();
  await ann.seesBoard('O...X....');
  await expect(ann.page.locator('.cards')).toHaveText(/Ann 🦀.*Wins: 2.*3 draws.*Casual.*Wins: 1/);
  await expect(ann.page.getByLabel('Level')).toHaveValue('Match me');
  await ann.press('More');
  await expect(ann.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await ann.press('Load');
  for (const save of ['Kept', 'Unsent']) await ann.sees(save);
  await ann.open(`${server.url}/new`);
  await expect(ann.page.getByLabel('Computer', { exact: true })).toHaveValue('Sharp');
  await expect(ann.page.getByLabel('Width')).toHaveValue('7');
  await ann.sees('4 in a row loses');
  await ann.open(`${server.url}/devices`);
  await expect(ann.page.getByLabel('Your name')).toHaveValue('Ann 🦀');
  await expect(ann.button('Switch to earlier games')).toBeVisible();
});

test('a stored outbox, list of saves, level and earlier name open whole', async ({ server, ann }) => {
  await ann.page.route('**/api/**', (route) => route.abort());
  await ann.store(JSON.parse(fixture('browser-storage-1-saves')));
  await ann.page.reload();
  await ann.press('Play the computer');
  await expect(ann.page.getByLabel('Level')).toHaveValue('Match me');
  await ann.reach('Load');
  await expect(ann.page.locator('.entry')).toHaveText([/^Waiting.*Not sent yet/, /^Known.*2026/]);
  await ann.open(`${server.url}/devices`);
  await ann.press('Switch to earlier games');
  await ann.sees('Switched');
  await ann.openDevices();
  await expect(ann.page.getByLabel('Your name')).toHaveValue('Bob');
});

test("a tab's stored move, seen games and place in line open whole", async ({ ann, otherDeviceOf, cy }) => {
  const device = await otherDeviceOf(ann);
  const [moved, seen, queued] = [await cy.invite(), await cy.invite(), await device.quickMatch()];
  for (const { id } of [moved, seen]) await device.join(id);
  const stored = fixture('browser-storage-1-tab')
    .replaceAll('MOVED', moved.id)
    .replace('SEEN', seen.id)
    .replace('QUEUED', queued.id);
  await ann.page.addInitScript((items) => Object.assign(sessionStorage, items), JSON.parse(stored));
  await ann.page.reload();
  await cy.sees(moved.id, { moves: [5] });
  await ann.press('History and saves');
  await expect(ann.page.locator('.entry')).toHaveText([/Your turn/, /Cy's turn/]);
  await expect(ann.banner).toContainText('Looking for an opponent');
});

test('a browser that blocks storage still plays, and says what will not last', async ({ ann, bob }) => {
  await ann.page.addInitScript(() => {
    const blocked = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, { get: blocked });
  });
  await ann.page.reload();
  await ann.press('Two players');
  await ann.take(5);
  await ann.sees('this game lasts only while the tab is open');
  await ann.reach('Save');
  await expect(ann.refusal).toContainText('Download a save');
  await ann.reach('Load');
  await expect(ann.page.locator('.entry')).toHaveCount(1);
  await ann.press('Menu');
  await takeTurns(await startOnline(ann, bob), [1, 2]);
  await ann.sees('this game lasts only while the tab is open');
});

test('with storage full, a save counts once the server has it, and the warning goes with the cause', async ({
  ann,
}) => {
  const warning = ann.page.locator('.warning');
  await ann.load(position('... ... ...'));
  await ann.fillStorage();
  await ann.take(5, 1);
  await expect(warning).toBeVisible();
  const held = await hold(ann.page, /saves\?id/);
  await ann.reach('Save');
  await expect(ann.refusal).toContainText('blocked or full');
  await (await held()).continue();
  await ann.sees('Game saved.');

  await ann.page.evaluate(() => localStorage.removeItem('filler'));
  await ann.take(9);
  await expect(warning).toHaveCount(0);
  await ann.page.reload();
  await ann.seesBoard('O...X...X');
});
