import { AGAINST_CASUAL, expect, inTurnOrder, type Player, position, takeTurns } from './index.ts';

const OPENINGS = {
  'Five in a row': [113, 114, 97, 129, 99, 98, 127, 85],
  Ultimate: [41, 31, 11, 32, 14, 33, 8, 4, 21, 63, 27],
};

/** Leads `ann` through every screen and state of the page, pausing at each. */
export async function tour(ann: Player, bob: Player, visit: (name: string) => Promise<void>): Promise<void> {
  const home = ann.page.url();
  await visit('home');
  await ann.reach('Load a game');
  await ann.sees('No saves yet');
  await visit('saves-empty');
  await ann.upload(Buffer.from('...XOO.X.'));
  await ann.sees('Who is next');
  await visit('upload-question');
  await ann.upload(Buffer.from('X.../..../..../....'));
  await ann.sees('This is a whole save');
  await visit('upload-refused');
  await ann.press('Menu');
  await ann.press('Teaching and bots');
  await ann.sees('Write a bot');
  await visit('teaching');
  await ann.press('Menu');
  await ann.page.getByRole('link', { name: 'Settings' }).click();
  await ann.sees('Sound');
  await visit('settings');
  await ann.press('Menu');

  await ann.load(
    position('X.O .O. ..X', 'X', { name: 'Lunch break', moves: [1, 5, 9, 3], ...AGAINST_CASUAL }),
  );
  await visit('computer');
  await ann.press('Coach');
  await visit('coach-menu');
  await ann.page.keyboard.press('Escape');
  await ann.take(5);
  await expect(ann.refusal).toBeVisible();
  await visit('refusal');
  await ann.press('Menu');
  // O's ink has the less contrast.
  await ann.load(position('O.X XX. O.O', 'O'));
  await ann.take(8);
  await visit('won');
  await ann.press('Menu');
  await ann.load(position('X.O .O. X.X', 'O', { moves: [1, 5, 9, 3, 7] }));
  await ann.take(4, 8);
  await ann.press('Review');
  await ann.sees('decided the game');
  await visit('review-summary');
  await ann.press('Next mistake');
  await ann.sees('was better');
  await visit('review');
  await ann.press('Try again');
  for (const help of ['Hint', 'Values']) await ann.reach(help);
  await ann.sees('forces a reply');
  await visit('coach');

  for (const [game, moves] of Object.entries(OPENINGS)) {
    await ann.press('Menu');
    await ann.choose(game);
    if (game === 'Five in a row') await ann.openOptions().then(() => visit('home-fair-start'));
    await ann.press('Two players');
    await ann.take(...moves);
    await ann.page.locator('.playable').nth(2).hover();
    await visit(game.toLowerCase().replaceAll(' ', '-'));
  }

  await ann.press('Menu');
  await ann.invite();
  await ann.page.getByLabel('Your name').fill('Ann');
  await expect(ann.page.locator('.cards')).toContainText('Ann');
  await visit('invite');
  await ann.press('Cancel');
  await ann.sees('cancelled');
  await visit('cancelled');
  await ann.press('Menu');
  await ann.queue();
  await visit('quick-match');
  await ann.press('Play the computer meanwhile');
  await expect(ann.banner).toContainText('Looking for');
  await bob.press('Quick match');
  await expect(ann.banner).toContainText('your game', { ignoreCase: true });
  await visit('banner-in-game');
  await ann.press('Menu');
  await visit('banner-on-menu');
  await ann.followBanner();
  await takeTurns(await inTurnOrder(ann, bob), [5, 1, 3]);
  await visit('online');
  await ann.press('Reactions');
  await visit('reactions');
  await ann.press('Hello!');
  await ann.sees('says:');
  await visit('reaction');
  await ann.press('Resign');
  await visit('resign');
  await ann.press('Yes, resign');
  await expect(ann.status).toContainText('wins!');
  for (const player of [ann, bob]) await player.press('Menu');

  await bob.useName('Bob');
  await bob.invite();
  await bob.page.getByLabel('Clock').selectOption('10 min each + 5 s a move');
  await ann.openCode(bob.gameId());
  await ann.sees('10 min each');
  await visit('invited');
  await ann.press('Join');
  await takeTurns(await inTurnOrder(ann, bob), [5, 1]);
  await ann.skipTime(8 * 60);
  await expect(ann.page.locator('.clock.low')).toBeVisible();
  await visit('clocks');
  await bob.press('Takeback');
  await ann.sees('asks to take back');
  await visit('offer');
  await ann.page.context().setOffline(true);
  await ann.sees('Reconnecting');
  await visit('reconnecting');
  await ann.page.context().setOffline(false);
  await bob.resign();
  await bob.press('Play again');
  await ann.sees('wants to play again');
  await visit('rematch');

  await ann.reach('Load');
  await ann.sees('Lunch break');
  await visit('saves');
  await ann.press('Menu');
  await ann.press('History and saves');
  await ann.sees('Bob v Ann');
  await visit('history-online');
  await ann.press('Menu');
  await ann.reach('Use another device');
  await ann.press('Show a code');
  await expect(ann.page.locator('.code')).not.toBeEmpty();
  await visit('devices');
  await ann.press('Sign out here');
  await ann.sees('No other device');
  await visit('sign-out');
  await ann.press('Get a card first');
  const cardLink = await ann.page.getByLabel("The card's link").inputValue();
  await visit('card');
  await ann.navigate(cardLink);
  await ann.sees('Use your card');
  await visit('card-link');
  await ann.press('Menu');
  await ann.reach('Privacy');
  await ann.press('Forget me');
  await ann.sees('cannot be undone');
  await visit('privacy');
  await ann.press('Menu');
  await ann.press('Two players');
  await ann.page.context().setOffline(true);
  await ann.reach('Save');
  await ann.sees('saved on this device');
  await ann.reach('Load');
  await ann.sees('out of reach');
  await visit('offline');
  await ann.page.context().setOffline(false);
  await ann.page.goto(`${home}g/AAAAAAAA`);
  await ann.sees('Not found');
  await visit('not-found');
}
