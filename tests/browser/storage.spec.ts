import { readFileSync } from 'node:fs';
import { expect, position, startOnline, takeTurns, test } from './support/index.ts';

test('what version 1 stored in the browser opens whole', async ({ server, ann }) => {
  const post = async (route, body, headers) =>
    (await fetch(`${server.url}/api/v1/${route}`, { method: 'POST', body, headers })).json();
  const { token } = await post('guests');
  await post('saves', JSON.stringify(position('... ... ...', 'X', { name: 'Kept' })), {
    authorization: `Bearer ${token}`,
  });
  const fixture = readFileSync(new URL('../fixtures/browser-storage-1.json', import.meta.url), 'utf8');
  await ann.page.evaluate(
    (stored) => Object.assign(localStorage, stored) && null,
    JSON.parse(fixture.replace('TOKEN', token)),
  );

  await ann.page.reload();
  await expect(ann.page.getByLabel('Your name')).toHaveValue('Ann 🦀');
  await ann.page.getByRole('link', { name: 'On this device' }).click();
  await ann.seesBoard('O...X....');
  await expect(ann.page.locator('.cards')).toHaveText(/Ann 🦀.*Wins: 2.*3 draws.*Casual.*Wins: 1/);
  await expect(ann.page.getByLabel('Level')).toHaveValue('Match me');
  await expect(ann.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await ann.press('Load');
  for (const save of ['Kept', 'Unsent']) await ann.sees(save);
  await ann.open(`${server.url}/new`);
  await ann.sees(/7×6 grid. The first to get 4 or more.*loses/);
  await ann.open(`${server.url}/devices`);
  await expect(ann.button('Switch to earlier games')).toBeVisible();
});

test('a browser that blocks storage still plays', async ({ ann, bob }) => {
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
  await ann.press('Menu');
  await takeTurns(await startOnline(ann, bob), [1, 2]);
});
