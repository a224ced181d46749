import type { Bot } from './support/bot.ts';
import { expect, type Player, test } from './support/index.ts';

/** Waits until the server offers this many games to a stranger. */
async function seesWaiting(stranger: Bot, count: number): Promise<void> {
  const waiting = async () =>
    (await stranger.call<{ waiting: object[] }>('GET', 'quick-match/queue')).waiting;
  await expect.poll(waiting, { intervals: [50] }).toHaveLength(count);
}

async function waitFromAnotherScreen(player: Player): Promise<void> {
  await player.queue();
  await player.press('Play the computer meanwhile');
  await expect(player.banner).toContainText('Looking for an opponent');
}

test('the place in line is kept while the computer is played, also through a reload, until Cancel', async ({
  ann,
  cy,
}) => {
  const given = await ann.queue();
  await ann.sees(/chooses Quick match for Classic\. They will know you as \w+ \w+\./);
  await expect(ann.button('Join as the other player')).toHaveCount(0);
  await ann.press('Play the computer meanwhile');
  await expect(ann.banner).toContainText('Looking for an opponent');
  await ann.press('Cancel');
  await expect(ann.banner).toBeEmpty();
  await cy.sees(given, { result: { reason: 'cancelled' } });

  await ann.press('Menu');
  const kept = await ann.queue();
  await ann.press('Play the computer meanwhile');
  await expect(ann.page.getByLabel('Level')).toBeVisible();
  await ann.page.reload({ waitUntil: 'commit' });
  await ann.page.waitForResponse('**/requeue');
  await expect(ann.banner).toContainText('Looking for an opponent');
  await ann.press('Menu');
  await ann.openCode('ABCD-EFGH');
  await ann.sees('Not found');
  await ann.page.goBack();
  await ann.page.goBack();
  await expect(ann.page.getByLabel('Level')).toBeVisible();
  await seesWaiting(cy, 1);
  const { id, players } = await cy.quickMatch();
  expect(id).toBe(kept);
  await expect(ann.banner).toContainText(
    `${players[1].generated_name} has joined your game. It is your turn.`,
  );
  expect(ann.page.url()).toContain('/play/');
  await ann.followBanner();
  await ann.take(5);
  await cy.sees(id, { moves: [5] });
});

test('a player who waits from another screen is told when they are cut off, and is online to whoever joins', async ({
  newRemotePlayer,
  bob,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  await waitFromAnotherScreen(ann);
  network.cut();
  await expect(ann.banner).toContainText('Reconnecting to Quick match…');
  network.restore();
  await expect(ann.banner).toContainText('Looking for an opponent');
  await seesWaiting(cy, 1);
  await bob.press('Quick match');
  await expect(ann.banner).not.toContainText('Looking for an opponent');
  await expect(bob.status).toContainText('turn');
  await bob.page.reload();
  await expect(bob.page.locator('.cards')).toContainText('online');
});

for (const dropsUpgrades of [false, true]) {
  test(`a hidden tab steps out of line, and has its place on return${dropsUpgrades ? ', by polling' : ''}`, async ({
    newRemotePlayer,
    cy,
  }) => {
    const [ann, network] = await newRemotePlayer();
    network.dropsUpgrades = dropsUpgrades;
    const id = await ann.queue();
    await seesWaiting(cy, 1);
    await ann.setHidden(true);
    await seesWaiting(cy, 0);
    await ann.setHidden(false);
    await seesWaiting(cy, 1);
    expect((await cy.quickMatch()).id).toBe(id);
  });
}

test('whoever leaves while the server is down, or on a dead link, is not paired later', async ({
  server,
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  await waitFromAnotherScreen(ann);
  await server.kill();
  await ann.press('Cancel');
  await expect(ann.banner).toBeEmpty();
  await server.start();
  expect(await cy.call('GET', 'quick-match/queue')).toEqual({ waiting: [] });

  await ann.press('Menu');
  await ann.page.reload();
  await ann.queue();
  await seesWaiting(cy, 1);
  network.silence();
  await ann.press('Menu');
  const left = network.answerTo(/^DELETE \S+quick-match/);
  network.restore();
  await left;
  expect((await cy.quickMatch()).status).toBe('waiting');
});

test('a second wait says that it ends the first', async ({ ann, cy }) => {
  const first = await ann.queue();
  await ann.press('Play the computer meanwhile');
  await ann.press('Menu');
  await ann.choose('Misère');
  await ann.queue();
  await ann.sees('You have stopped looking for an opponent in Classic.');
  await cy.sees(first, { result: { reason: 'cancelled' } });
});

test('an empty server says so and offers an invite, and whoever waits for any game is shown', async ({
  ann,
  bob,
  cy,
}) => {
  await ann.queue();
  await ann.sees('Nobody else is looking for a game right now.');
  await ann.press('Invite a friend instead');
  await expect(ann.page.getByLabel('Invite link')).toBeVisible();
  await seesWaiting(cy, 0);

  const { id } = await cy.call('POST', 'quick-match', { rules: { kind: 'ultimate' } });
  await ann.press('Menu');
  await ann.queue();
  await expect(ann.button('Someone is waiting: play Ultimate')).toBeVisible();
  await ann.press('Cancel');

  const before = await bob.button('Play the computer').boundingBox();
  await bob.page.reload();
  await expect(bob.button('Someone is waiting: play Ultimate')).toBeVisible();
  expect(await bob.button('Play the computer').boundingBox()).toEqual(before);
  await bob.press('Someone is waiting: play Ultimate');
  await cy.sees(id, { status: 'playing' });
});

for (const [state, words] of [
  ['polling', 'Looking for an opponent'],
  ['opening the game', 'Opening the game…'],
]) {
  test(`nobody is paired with a player who went Back or closed the tab while ${state}`, async ({
    newRemotePlayer,
    cy,
  }) => {
    const [ann, network] = await newRemotePlayer();
    network.dropsUpgrades = true;
    if (state !== 'polling') network.swallows = /^GET \/api\/v1\/games\//;
    for (const leave of [() => ann.page.goBack(), () => ann.page.close()]) {
      const asked = ann.page.waitForRequest(state === 'polling' ? /\/games\/\w+\?after/ : /\/games\/\w+$/);
      await ann.press('Quick match');
      await asked;
      await ann.sees(words);
      await Promise.all([network.answerTo(/^DELETE \S+quick-match/), leave()]);
      const { id, status } = await cy.quickMatch();
      expect(status).toBe('waiting');
      await cy.send(id, 'cancel');
    }
  });
}
