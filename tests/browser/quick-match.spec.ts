import { expect, test } from './support/index.ts';

test('the place in line is kept while the computer is played, also through a reload, until Cancel', async ({
  ann,
  cy,
}) => {
  const given = await ann.queue();
  await ann.sees(/chooses Quick match for Classic\. They will know you as \w+ \w+\./);
  await expect(ann.button('Join as the other player')).toHaveClass(/quiet/);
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

test('a player who waits from another screen is told when they are cut off, and that Cancel has failed', async ({
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  const id = await ann.queue();
  await ann.press('Play the computer meanwhile');
  await expect(ann.banner).toContainText('Looking for an opponent');
  network.cut();
  await expect(ann.banner).toContainText('Reconnecting to Quick match…');
  await ann.press('Cancel');
  await expect(ann.refusal).toContainText('The server cannot be reached');
  network.restore();
  await expect(ann.banner).toContainText('Looking for an opponent');
  expect((await cy.quickMatch()).id).toBe(id);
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
