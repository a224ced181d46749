import { expect, hold, NO_LIMIT, test } from './support/index.ts';

test('a rematch is declined or withdrawn, and begins with a sound and full clocks', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, { clock: { kind: 'total', seconds: 600, increment: 120 } });
  await ann.take(5);
  await cy.take(id, 1);
  await cy.send(id, 'resign');
  await expect(ann.status).toHaveText('You win!');
  await ann.listen();
  await cy.send(id, 'rematch');
  await ann.hears('calling');
  await ann.press('Decline');
  await cy.sees(id, { rematch: { asked: [] }, declined: 1 });

  for (const [button, asked] of [
    ['Play again', [2]],
    ['Withdraw', []],
    ['Play again', [2]],
  ]) {
    await ann.pressByKeys(button);
    await cy.sees(id, { rematch: { asked } });
  }
  await cy.send(id, 'rematch');
  await expect(ann.status).toContainText("Cy's turn");
  await ann.hears('begun');
  await expect(ann.clocks.last()).toHaveText('10:00');
  await expect(ann.banner).toBeEmpty();
});

for (const way of ['socket', 'long polls']) {
  test(`a request for a rematch lapses when its asker leaves: ${way}`, async ({ newRemotePlayer, cy }) => {
    const [ann, network] = await newRemotePlayer();
    network.dropsUpgrades = way === 'long polls';
    const id = await ann.joinBot(cy, NO_LIMIT);
    await cy.send(id, 'resign');
    const asksAndLeaves = async (leave) => {
      await ann.pressByKeys('Play again');
      await expect(ann.remark).toHaveText('You have asked to play again.');
      await leave();
      await cy.sees(id, { rematch: { asked: [] } });
    };
    await asksAndLeaves(() => ann.press('Menu'));
    await ann.page.goBack();
    await asksAndLeaves(() => ann.page.close());
    expect((await cy.send(id, 'rematch')).rematch).toEqual({ asked: [1], game: null });
  });
}

test('a page that reloads leaves its request for a rematch standing', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  await cy.send(id, 'resign');
  // Two sockets, so that the server's short wait for a reload has no part in this.
  const otherTab = await ann.newTab();
  await otherTab.sees('You win!');
  await ann.pressByKeys('Play again');
  await expect(otherTab.remark).toHaveText('You have asked to play again.');
  await ann.page.reload();
  await expect(ann.remark).toHaveText('You have asked to play again.');
  expect((await cy.send(id, 'rematch')).rematch.game).not.toBeNull();
});

test('a request for a rematch that arrives after its asker has left is withdrawn', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  await cy.send(id, 'resign');
  const held = await hold(ann.page, '**/rematch');
  await ann.pressByKeys('Play again');
  const late = await held();
  await ann.press('Menu');
  await ann.press('History and saves');
  await ann.sees('You win!');
  await Promise.all([ann.page.waitForResponse('**/rematch'), late.continue()]);
  await cy.sees(id, { rematch: { asked: [] } });
});

test('a watcher who is reviewing stays there when the rematch begins', async ({ ann, cy, newBot }) => {
  const dee = await newBot('Dee');
  const { id } = await dee.join((await cy.invite()).id);
  await dee.take(id, 5);
  await cy.send(id, 'resign');
  const opened = ann.page.waitForEvent('websocket');
  await ann.openCode(id);
  const socket = await opened;
  await ann.press('Review');
  await expect(ann.status).toHaveText('Looking back');
  await cy.send(id, 'rematch');
  const [{ rematch }] = await Promise.all([
    dee.send(id, 'rematch'),
    socket.waitForEvent('framereceived', ({ payload }) => JSON.parse(payload).game?.rematch.game),
  ]);
  await cy.take(rematch.game, 1);

  await ann.press('Done');
  await ann.seesBoard('....X....');
  await ann.press('Next game');
  await ann.seesBoard('O........');
});

test('a request for a rematch lapses while its tab is hidden, and is made again on return', async ({
  ann,
  cy,
}) => {
  const id = await ann.joinBot(cy);
  await cy.send(id, 'resign');
  await ann.press('Play again');
  await ann.sees('You have asked to play again.');
  await ann.setHidden(true);
  await cy.sees(id, { rematch: { asked: [] } });
  await ann.setHidden(false);
  await cy.sees(id, { rematch: { asked: [2] } });
});
