import { expect, test } from './support/index.ts';

test('each card shows its clock, which warns when it is low and is unknown while cut off', async ({
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  await ann.listen();
  const id = await ann.joinBot(cy, { clock: { kind: 'total', seconds: 600, increment: 120 } });
  const [theirs, mine] = [ann.clocks.first(), ann.clocks.last()];
  await expect(ann.clocks).toHaveText(['10:00', /^9:\d\d$/]);
  await ann.take(5);
  await expect(ann.clocks).toHaveText([/^9:\d\d$/, /^(11:\d\d|12:00)$/]);
  await cy.take(id, 1);
  await expect(mine).toHaveClass('clock running');
  await expect(theirs).toHaveClass('clock');

  await ann.skipTime(600);
  await expect(mine).toHaveClass('clock running low');
  await expect(ann.remark).toHaveText('Your time is running out.');
  await ann.hears('lowTime');

  network.cut();
  await expect(ann.clocks).toHaveText([/^(11:\d\d|12:00)$/, '–:––']);
  await expect(ann.remark).toHaveText('Reconnecting… Unless the server is down, the clock is running.');
  network.restore();
  await expect(mine).toHaveText(/^11:\d\d$/);
  await expect(ann.remark).toBeEmpty();
});

test('a clock ends the game by itself, which does not count before a first move', async ({
  ann,
  otherDeviceOf,
  cy,
}) => {
  const device = await otherDeviceOf(ann);
  const { id: lost } = await device.invite({ first: 1, clock: { kind: 'total', seconds: 3 } });
  await ann.sees('Open invite');
  await cy.join(lost);
  await device.take(lost, 5);
  await cy.take(lost, 1);

  await ann.openCode((await cy.invite({ clock: { kind: 'turn', seconds: 1 } })).id);
  await ann.press('Join');
  await expect(ann.status).toHaveText('This game was called off');
  await expect(ann.remark).toHaveText('You made no first move in time, so it does not count.');
  await expect(ann.page.locator('.cards')).toHaveText(/Wins: 0.*0 draws.*Wins: 0/);

  await expect(ann.banner).toContainText('Your game with Cy (Classic) is over.');
  await ann.followBanner();
  await expect(ann.status).toHaveText('Cy wins!');
  await expect(ann.remark).toHaveText('You ran out of time.');
  await expect(ann.clocks.first()).toHaveText('0:00');
  await expect(ann.page.locator('.wins')).toHaveText(['0', '1']);
});
