import { expect, hold, NO_LIMIT, test } from './support/index.ts';

test('a takeback is declined, and accepted by either side, and no notice covers the next offer', async ({
  ann,
  cy,
}) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  await expect(ann.page.locator('.actions button')).toHaveText(['Resign', 'Offer a draw']);
  await ann.take(5);
  await ann.press('Takeback');
  await expect(ann.remark).toHaveText('You have asked to take back your last move.');
  await cy.endOffer(id);
  await expect(ann.remark).toHaveText('Cy declined.');

  await cy.take(id, 1);
  await expect(ann.status).toContainText('Your turn');
  await ann.take(9);
  await cy.take(id, 3);
  await ann.press('Takeback');
  await cy.sees(id, { offer: { kind: 'takeback' } });
  await cy.accept(id, 'takeback');
  await ann.sees('The move was taken back.');
  await ann.seesBoard('O...X....');

  await ann.take(2);
  await cy.take(id, 8);
  await ann.listen();
  await cy.offer(id, 'takeback');
  await expect(ann.remark).toHaveText('Cy asks to take back their last move.');
  await ann.hears('calling');
  await ann.press('Accept');
  await ann.seesBoard('OX..X....');
  await expect(ann.status).toContainText("Cy's turn");
  await ann.sees('The move was taken back.');
  await cy.offer(id, 'draw');
  await expect(ann.remark).toHaveText('Cy offers a draw.');
  // Read once, since a notice also goes by itself.
  expect(await ann.page.locator('.notices').textContent()).toBe('');
});

test('a draw is withdrawn, declined and agreed', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  await ann.pressByKeys('Offer a draw');
  await expect(ann.remark).toHaveText('You have offered a draw.');
  await ann.pressByKeys('Withdraw');
  await cy.sees(id, { offer: null });

  await cy.offer(id, 'draw');
  await expect(ann.remark).toHaveText('Cy offers a draw.');
  await ann.press('Decline');
  await cy.sees(id, { offer: null, declined: 1 });
  await ann.take(5);
  await cy.take(id, 1);

  await cy.offer(id, 'draw');
  const held = await hold(ann.page, '**/accept', { times: 1 });
  await ann.press('Accept');
  const late = await held();
  await cy.endOffer(id);
  await late.continue();
  await expect(ann.refusal).toHaveText('That offer is no longer open.');

  await cy.offer(id, 'draw');
  await ann.press('Accept');
  await expect(ann.status).toHaveText('Draw');
  await ann.sees('Both players agreed to a draw.');
  await expect(ann.page.locator('.draws')).toHaveText('1 draw');
});

test('Resign asks once, and neither a double click nor a second Enter answers yes', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  await ann.button('Resign').dblclick();
  await expect(ann.remark).toHaveText('Resign, and lose this game?');
  await ann.take(5);
  await cy.take(id, 1);
  await expect(ann.status).toContainText('Your turn');
  await expect(ann.page.locator('.actions button')).toHaveText(['Takeback', 'Resign', 'Offer a draw']);

  await ann.pressByKeys('Resign');
  await expect(ann.button('Keep playing')).toBeFocused();
  await ann.page.keyboard.press('Enter');
  await expect(ann.remark).toBeEmpty();
  await ann.page.keyboard.press('9');
  await cy.sees(id, { moves: [5, 1, 9], status: 'playing' });

  await ann.pressByKeys('Resign');
  await expect(ann.button('Keep playing')).toBeFocused();
  await ann.page.keyboard.press('Escape');
  await ann.pressByKeys('Resign');
  await expect(ann.button('Keep playing')).toBeFocused();
  await ann.pressByKeys('Yes, resign');
  await expect(ann.status).toHaveText('Cy wins!');
  await expect(ann.remark).toHaveText('You resigned.');
});

test("Resign's question gives way to a lost connection, but not to each try at it", async ({
  newRemotePlayer,
  cy,
}) => {
  const [ann, network] = await newRemotePlayer();
  const id = await ann.joinBot(cy, NO_LIMIT);
  await expect(ann.page.locator('.cards')).toContainText('away');
  await ann.press('Resign');
  network.cut();
  await expect(ann.remark).toContainText('Reconnecting');
  await ann.press('Resign');
  for (let tries = 0; tries < 2; tries++)
    await ann.page.waitForEvent('requestfailed', (request) => request.url().endsWith(id));
  await ann.press('Yes, resign');
  await expect(ann.refusal).toContainText('The server cannot be reached');
});

test('a late withdrawal does not decline what the other player has asked since', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, { ...NO_LIMIT, first: 1 });
  await cy.take(id, 5);
  await ann.pressByKeys('Offer a draw');
  await expect(ann.button('Withdraw')).toBeFocused();
  const held = await hold(ann.page, /offer\?/);
  await ann.page.keyboard.press('Enter');
  const late = await held();
  await cy.endOffer(id);
  await cy.offer(id, 'takeback');
  await Promise.all([ann.page.waitForResponse(/offer\?/), late.continue()]);
  await cy.sees(id, { offer: { kind: 'takeback' }, declined: null });
});
