import { expect, test } from './support/index.ts';

const RUDE = 'Rudeword';

/** Gives a way to ask whether the page has held the text at any moment since, even unseen or in its title. */
async function watchFor({ page }, text) {
  await page.evaluate((sought) => {
    new MutationObserver(() => {
      window.wasShown ||= document.documentElement.outerHTML.includes(sought);
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  }, text);
  return () => page.evaluate(() => window.wasShown);
}

test('what a stranger has typed never reaches the page, and what the player has typed is not sent', async ({
  server,
  ann,
  newBot,
}) => {
  const stranger = await newBot(RUDE);
  const wasShown = await watchFor(ann, RUDE);
  await ann.useName('Annabel');
  const { id } = await stranger.quickMatch();
  await ann.openCode(id);
  await ann.sees('invites you to play');
  await ann.press('Menu');
  await ann.press('Quick match');
  await expect(ann.status).toContainText('turn');
  const { players } = await stranger.take(id, 5);
  expect(players.map(({ name }) => name)).toEqual([RUDE, 'Player 2']);
  const [theirs, mine] = players.map((seat) => seat.generated_name);
  await expect(ann.page.locator('.card bdi')).toHaveText([theirs, mine]);

  await stranger.offer(id, 'draw');
  await expect(ann.remark).toHaveText(`${theirs} offers a draw.`);
  await stranger.send(id, 'resign');
  await stranger.send(id, 'rematch');
  await expect(ann.remark).toHaveText(`${theirs} wants to play again.`);
  await ann.press('Play again');
  await expect(ann.status).toContainText('Your turn');
  const rematch = ann.gameId();
  await ann.take(1);
  await expect(ann.page).toHaveTitle(new RegExp(`^${theirs}'s turn`));

  await ann.reach('Save');
  await ann.sees('Game saved.');
  await ann.reach('Load');
  await ann.sees(`${theirs} v ${mine}`);
  await stranger.take(rematch, 5);
  await expect(ann.page).toHaveTitle(new RegExp(`^It is your turn against ${theirs}`));
  await ann.press('Menu');
  await ann.press('History and saves');
  await expect(ann.page.locator('.entry b')).toHaveText(Array(2).fill(`${theirs} v ${mine}`));
  expect(await wasShown()).toBe(false);
  expect(JSON.stringify(await server.savesOf(await ann.token()))).not.toContain(RUDE);
});

test('--no-quick-match takes the button away, and a page from before it is told', async ({ server, ann }) => {
  await server.start(['--no-quick-match']);
  await ann.press('Quick match');
  await expect(ann.refusal).toHaveText('This server has turned that off.');
  await ann.page.reload();
  await expect(ann.page.getByLabel('Game code')).toBeVisible();
  await expect(ann.button('Quick match')).toHaveCount(0);
  await ann.openOptions();
  await expect(ann.page.getByLabel('Who starts')).toBeVisible();
  await expect(ann.page.getByText(/quick match/i).filter({ visible: true })).toHaveCount(0);
  await ann.invite();
});

test('--generated-names asks for no name, and shows none that a friend has typed', async ({
  server,
  newPlayer,
  newBot,
}) => {
  await server.start(['--generated-names']);
  const [ann, friend] = [await newPlayer(), await newBot(RUDE)];
  const wasShown = await watchFor(ann, RUDE);
  await expect(ann.button('Quick match')).toBeVisible();
  await ann.invite();
  await expect(ann.page.getByLabel('Your name')).toBeHidden();
  await ann.press('Menu');
  await ann.openCode((await friend.invite()).id);
  await ann.sees(/^[A-Z][a-z]+ [A-Z][a-z]+ invites you to play$/);
  await expect(ann.page.getByLabel('Your name')).toBeHidden();
  await ann.press('Join');
  await expect(ann.page.locator('.card bdi')).toHaveText(Array(2).fill(/^[A-Z][a-z]+ [A-Z][a-z]+$/));
  expect(await wasShown()).toBe(false);
});
