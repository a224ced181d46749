import { expect, hold, NO_LIMIT, startOnline, test } from './support/index.ts';

test('a resignation leads to a rematch with a running score, which a watcher follows', async ({
  ann,
  bob: watcher,
  cy,
}) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  await watcher.openCode(id);
  await ann.sees('1 watching');
  await watcher.take(5);
  await expect(watcher.refusal).toHaveText('You are watching this game.');

  await cy.send(id, 'resign');
  await expect(ann.status).toHaveText('You win!');
  await cy.send(id, 'rematch');
  await ann.sees('wants to play again');
  await ann.page.keyboard.press('y');
  await expect(ann.status).toContainText("Cy's turn");
  await cy.take(ann.gameId(), 5);
  await expect(ann.page.locator('.card', { hasText: 'you' })).toContainText('Wins: 1');
  await watcher.seesBoard('....O....');
});

test('once the countdown has run out, the win can be claimed', async ({ server, ann, cy }) => {
  await server.start(['--claim-after', '1']);
  await ann.joinBot(cy, { first: 1 });
  await expect(ann.remark).toHaveText('Cy is out of time.');
  await ann.press('Claim the win');
  await expect(ann.status).toHaveText('You win!');
});

test("the countdown ignores the device's clock, and catches up when the device wakes", async ({
  ann,
  cy,
}) => {
  await ann.page.clock.setSystemTime(Date.now() - 3_600_000);
  await ann.joinBot(cy);
  await expect(ann.page.locator('.cards')).toContainText('away');
  const ticker = ann.page.locator('.ticker');
  for (const hours of [5, -5]) {
    await ann.page.clock.setSystemTime(Date.now() + hours * 3_600_000);
    await expect(ticker).not.toHaveText(await ticker.textContent());
    await expect(ticker).toHaveText(/^1:\d\d/);
  }
  await ann.skipTime(-600);
  await expect(ticker).toHaveText(/^1[12]:\d\d/);
  await ann.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(ticker).toHaveText(/^1:\d\d/);
});

test('of two who accept an invite at once, the slower is told', async ({ ann, cy, newBot }) => {
  const { id } = await cy.invite();
  await ann.openCode(id);
  const join = await hold(ann.page, '**/join');
  await ann.press('Join');
  await (await newBot('Dee')).join(id);
  await (await join()).continue();
  await expect(ann.refusal).toContainText('Someone else took the seat');
  await ann.sees('You are watching.');
});

test('names are checked as they are typed, and shown as text', async ({ ann, bob }) => {
  await bob.open(await ann.invite());
  for (const player of [ann, bob]) {
    await player.page.getByLabel('Your name').fill('n'.repeat(200));
    await player.sees('at most 40 characters');
  }
  await bob.press('Join');
  await expect(bob.refusal).toContainText('at most 40 characters');
  await ann.page.getByLabel('Your name').fill('Ann');
  await bob.sees('Ann invites you');
  for (const player of [ann, bob]) await player.press('Menu');

  const names = ['<img src=x onerror=alert(1)>', 'مريم 🦀'];
  await ann.useName(names[0]);
  await bob.useName(names[1]);
  const [first, second] = await startOnline(ann, bob);
  await expect(second.status.locator('bdi')).toHaveText(names[first === ann ? 0 : 1]);
  for (const { page } of [ann, bob]) await expect(page.locator('.card bdi')).toHaveText(names);
});

test('an invite is copied, warns of loopback, and can be cancelled', async ({ newPlayer }) => {
  const ann = await newPlayer({ permissions: ['clipboard-read', 'clipboard-write'] });
  const link = await ann.invite();
  await ann.sees('No other device can open this link');
  await expect(ann.page.locator('.code')).toHaveText(ann.gameId().replace(/.{4}/, '$& '));
  await ann.press('Copy link');
  await ann.sees('Link copied.');
  expect(await ann.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await ann.press('Cancel');
  await expect(ann.status).toContainText('cancelled');
});

test('on plain HTTP the link is copied, or else left selected with no false claim', async ({
  server,
  newPlayer,
}) => {
  const ann = await newPlayer({ url: `http://home.test:${server.port}` });
  const { page } = ann;
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const link = await ann.invite();
  await expect(page.getByText('No other device can open')).toHaveCount(0);
  await page.evaluate(() =>
    document.addEventListener('copy', () => Object.assign(window, { copied: `${getSelection()}` })),
  );
  await ann.press('Copy link');
  await ann.sees('Link copied.');
  expect(await page.evaluate(() => window.copied)).toBe(link);

  await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await ann.press('Copy link');
  await ann.sees('The link is selected');
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(link);
});

test('an offer shows during a review, and a rematch opens with no button to hit by mistake', async ({
  ann,
  cy,
}) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  await ann.take(5);
  await cy.take(id, 1);
  await cy.send(id, 'resign');
  await ann.press('Review');
  await cy.send(id, 'rematch');
  await expect(ann.status).toContainText('wants to play again');
  await ann.press('Done');
  await ann.page.evaluate(() => {
    const text = (selector) => document.querySelector(selector)?.textContent;
    new MutationObserver(() => {
      if (text('.status')?.includes('turn')) window.firstButtons ??= text('.actions');
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await ann.press('Play again');
  await expect.poll(() => ann.page.evaluate(() => window.firstButtons)).toBe('');
  await ann.resign();
  await expect(ann.status).toHaveText('Cy wins!');
});
