import { expect, hold, inTurnOrder, startOnline, startQuickMatch, takeTurns, test } from './support/index.ts';

test('a resignation leads to a rematch with a running score, which a watcher follows', async ({
  ann,
  bob,
  newPlayer,
}) => {
  const [first, second] = await startOnline(ann, bob);
  const watcher = await newPlayer();
  await watcher.open(ann.page.url());
  await ann.sees('1 watching');
  await watcher.take(5);
  await expect(watcher.refusal).toHaveText('You are watching this game.');

  await first.resign();
  await expect(second.status).toHaveText('You win!');
  await first.press('Play again');
  await second.sees('wants to play again');
  await second.page.keyboard.press('y');
  await takeTurns([second, first], [5]);
  await expect(second.page.locator('.card', { hasText: 'you' })).toContainText('Wins: 1');
  await watcher.seesBoard(await first.board());
});

test('both see the countdown, even on a wrong clock, and then the win can be claimed', async ({
  server,
  newPlayer,
}) => {
  await server.start(['--claim-after', '9']);
  const [ann, bob] = [await newPlayer(), await newPlayer()];
  for (const { page } of [ann, bob]) await page.clock.setSystemTime(Date.now() - 3_600_000);
  const [slow, waiting] = await startQuickMatch(ann, bob);
  await Promise.all([slow.sees(/^0:\d\d left to move/), waiting.sees(/claim the win in 0:\d\d/)]);
  await waiting.press('Claim the win');
  await expect(waiting.status).toHaveText('You win!');
  await slow.sees('You ran out of time.');
});

test("setting the device's clock during a game does not move the countdown", async ({ ann, cy }) => {
  await ann.page.clock.setSystemTime(Date.now());
  // As behind a proxy whose own clock is wrong.
  await ann.page.route(/games\/\w+$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), date: new Date(0).toUTCString() } });
  });
  await ann.joinBot(cy);
  const ticker = ann.page.locator('.ticker');
  for (const hours of [0, 5, -5]) {
    await ann.page.clock.setSystemTime(Date.now() + hours * 3_600_000);
    await expect(ticker).not.toHaveText(await ticker.textContent());
    await expect(ticker).toHaveText(/(^| )1:\d\d/);
  }
});

test('the countdown catches up when the device wakes', async ({ ann, bob }) => {
  await startQuickMatch(ann, bob);
  const ticker = ann.page.locator('.ticker');
  await ann.skipTime(-600);
  await expect(ticker).toHaveText(/1[12]:\d\d/);
  await ann.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(ticker).toHaveText(/(^| )1:\d\d/);
});

test('of two who accept an invite at once, one sits and the other is told', async ({
  ann,
  bob,
  newPlayer,
}) => {
  const late = await newPlayer();
  const link = await ann.invite();
  for (const guest of [bob, late]) await guest.open(link);
  await ann.sees('2 watching');
  const heldJoin = await hold(late.page, '**/join');
  await late.press('Join');
  await bob.press('Join');
  await expect(bob.status).toContainText('turn');
  await (await heldJoin()).continue();
  await expect(late.refusal).toContainText('Someone else took the seat');
  await late.sees('You are watching.');
  await takeTurns(await inTurnOrder(ann, bob), [5]);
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

  for (const name of ['<img src=x onerror=alert(1)>', 'مريم', '🦀']) {
    for (const player of [ann, bob]) await player.useName(name);
    const [, second] = await startOnline(ann, bob);
    await expect(second.status.locator('bdi')).toHaveText(name);
    await expect(ann.page.locator('.card bdi')).toHaveText([name, name]);
    for (const player of [ann, bob]) await player.press('Menu');
  }
});

test('an invite is copied, warns of loopback, and can be cancelled', async ({ newPlayer }) => {
  const ann = await newPlayer({ permissions: ['clipboard-read', 'clipboard-write'] });
  const link = await ann.invite();
  await ann.sees('No other device can open this link');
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

test('a limit that is hit is explained', async ({ server, ann }) => {
  while ((await fetch(`${server.url}/api/v1/guests`, { method: 'POST' })).ok);
  // The allowance grows back each second, so the page's own request is repeated until it is refused.
  await ann.page.route('**/guests', async (route) => {
    let response = await route.fetch();
    while (response.ok()) response = await route.fetch();
    await route.fulfill({ response });
  });
  await ann.press('Quick match');
  await expect(ann.refusal).toContainText('Too many new guests from your network address');
});

test('an offer shows during a review, and a rematch opens with no button to hit by mistake', async ({
  ann,
  bob,
}) => {
  const [first, second] = await startOnline(ann, bob);
  await takeTurns([first, second], [1, 4, 2, 5, 3]);
  await second.press('Review');
  await first.press('Play again');
  await expect(second.status).toContainText('wants to play again');
  await second.press('Done');
  await second.page.evaluate(() => {
    const text = (selector) => document.querySelector(selector)?.textContent;
    new MutationObserver(() => {
      if (text('.status')?.includes('turn')) window.firstButtons ??= text('.actions');
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await second.press('Play again');
  await expect.poll(() => second.page.evaluate(() => window.firstButtons)).toBe('');
  await second.resign();
  await expect(first.status).toHaveText('You win!');
});
