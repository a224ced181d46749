import { expect, NO_LIMIT, test } from './support/index.ts';

test('a reaction shows for a moment, moves nothing, and can be sent once', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, NO_LIMIT);
  const [bubbles, board] = [ann.page.locator('.reactions p'), ann.page.getByRole('group', { name: 'Board' })];
  const place = await board.boundingBox();
  await cy.react(id, 'wave');
  await expect(bubbles).toHaveText(['Cy says: Hello!']);
  await expect(ann.status).toHaveText('Your turn (X)');
  expect(await board.boundingBox()).toEqual(place);
  await expect(bubbles).toHaveCount(0);

  await ann.page.reload();
  await ann.pressByKeys('Reactions');
  await ann.pressByKeys('Thanks!');
  await expect(bubbles).toHaveText([/Thanks!/], { timeout: 3_000 });
  await cy.sees(id, { reactions: [{ kind: 'wave' }, { kind: 'thanks', by: 2 }] });
  await expect(ann.button('Reactions')).toBeFocused();
  await ann.press('Reactions');
  await expect(ann.button('Thanks!')).toBeDisabled();
});

test('reactions stay muted after a reload', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy, { ...NO_LIMIT, first: 1 });
  await ann.press('Reactions');
  await ann.press('Mute reactions');
  await ann.page.reload();
  await expect(ann.status).toContainText("Cy's turn");
  await cy.react(id, 'wave');
  await cy.take(id, 5);
  await expect(ann.status).toContainText('Your turn');
  expect(await ann.page.locator('.reactions p').count()).toBe(0);

  await ann.press('Reactions');
  await ann.press('Mute reactions');
  await ann.press('Close');
  await cy.react(id, 'good_game');
  await ann.sees('Good game!');
});
