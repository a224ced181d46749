import { AGAINST_CASUAL, expect, type Player, position, startOnline, takeTurns } from './index.ts';

const OPENINGS = {
  'Five in a row': [113, 114, 97, 129, 99, 98, 127, 85],
  Ultimate: [41, 31, 11, 32, 14, 33, 8, 4, 21, 63, 27],
};

/** Leads `ann` through every screen and state of the page, pausing at each. */
export async function tour(ann: Player, bob: Player, visit: (name: string) => Promise<void>): Promise<void> {
  const home = ann.page.url();
  await visit('menu');
  await ann.press('Load a game');
  await ann.sees('No saves yet');
  await visit('saves-empty');
  await ann.upload(Buffer.from('...XOO.X.'));
  await ann.sees('This is a whole save');
  await visit('upload-refused');
  await ann.press('Menu');

  await ann.load(
    position('X.O .O. ..X', 'X', { name: 'Lunch break', moves: [1, 5, 9, 3], ...AGAINST_CASUAL }),
  );
  await visit('computer');
  await ann.take(5);
  await expect(ann.refusal).toBeVisible();
  await visit('refusal');
  await ann.press('Menu');
  await ann.load(position('X.O OO. X.X'));
  await ann.take(8);
  await visit('won');
  await ann.press('Menu');
  await ann.load(position('X.O .O. X.X', 'O', { moves: [1, 5, 9, 3, 7] }));
  await ann.take(4, 8);
  await ann.press('Review');
  await ann.button('Move 4, a mistake').click();
  await visit('review');
  await ann.press('Try again');
  for (const help of ['Hint', 'Values']) await ann.press(help);
  await ann.sees('forces a reply');
  await visit('coach');

  for (const [game, moves] of Object.entries(OPENINGS)) {
    await ann.press('Menu');
    await ann.press('More games');
    await ann.page.getByRole('radio', { name: game }).check();
    await visit('more-games');
    await ann.press('Two players');
    await ann.take(...moves);
    await ann.page.locator('.playable').nth(2).hover();
    await visit(game.toLowerCase().replaceAll(' ', '-'));
  }

  await ann.press('Menu');
  await ann.page.getByLabel('Your name').fill('Ann');
  await ann.invite();
  await visit('invite');
  await ann.press('Cancel');
  await ann.sees('cancelled');
  await visit('cancelled');
  await ann.press('Menu');
  await ann.press('Quick match');
  await ann.sees('Looking for');
  await visit('quick-match');
  await ann.press('Menu');

  await bob.page.getByLabel('Your name').fill('Bob');
  await ann.page.goto(await bob.invite());
  await expect(ann.button('Join')).toBeVisible();
  await visit('invited');
  for (const player of [ann, bob]) await player.press('Menu');
  await takeTurns(await startOnline(ann, bob), [5, 1, 3]);
  await visit('online');
  await ann.page.context().setOffline(true);
  await ann.sees('Reconnecting');
  await visit('reconnecting');
  await ann.page.context().setOffline(false);
  await bob.press('Resign');
  await bob.press('Play again');
  await ann.sees('wants to play again');
  await visit('rematch');

  await ann.press('Load');
  await ann.sees('Lunch break');
  await visit('saves');
  await ann.press('Menu');
  await ann.sees('Ann v Bob');
  await visit('my-games');
  await ann.page.getByRole('link', { name: 'Use another device' }).click();
  await ann.press('Show a code');
  await expect(ann.page.locator('.code')).not.toBeEmpty();
  await visit('devices');
  await ann.press('Sign out here');
  await ann.sees('No other device');
  await visit('sign-out');
  await ann.press('Menu');
  await ann.press('Two players');
  await ann.page.context().setOffline(true);
  await ann.press('Save');
  await ann.sees('saved on this device');
  await ann.press('Load');
  await ann.sees('out of reach');
  await visit('offline');
  await ann.page.context().setOffline(false);
  await ann.page.goto(`${home}g/AAAAAAAA`);
  await ann.sees('Not found');
  await visit('not-found');
}
