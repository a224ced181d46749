import { expect, type Player } from './index.ts';

/** X wins, after O has left an open three alone. */
export const FIVE_IN_A_ROW = 'h8 i9 g9 i7 i8 g8 f10 j6 j8 e11 k8 h6 l8';

/** Leads `ann` through Home's options, a game's endings, the history and the free board, pausing at each. */
export async function studyTour(ann: Player, visit: (name: string) => Promise<void>): Promise<void> {
  await ann.press('History and saves');
  await ann.sees('No games yet');
  await visit('history-empty');
  await ann.press('Menu');
  await ann.choose('Custom', { 'Who starts': 'I do', 'My mark': 'X', Computer: 'Best' });
  await expect(ann.page.getByLabel('Width')).toBeVisible();
  await visit('home-options');

  await ann.choose('Classic');
  await ann.press('Play the computer');
  await loseToBest(ann);
  await visit('lost');
  await ann.press('Menu');
  await ann.choose('Misère');
  await ann.press('Two players');
  await ann.take(5, 1);
  await ann.press('More');
  await visit('more');
  await ann.press('Share');
  await ann.sees('nothing is stored');
  await visit('share');
  await ann.press('Close');
  // The page hears of the closing a frame later.
  await expect(ann.page.locator('dialog')).toHaveCount(0);
  await ann.page.keyboard.press('?');
  await ann.sees('Take that square');
  await visit('keys');
  await ann.press('Close');

  await ann.press('Menu');
  await ann.choose('Five in a row');
  await ann.press('Two players');
  await ann.take(...FIVE_IN_A_ROW.split(' ').slice(0, 9));
  for (const help of ['Hint', 'Values']) await ann.reach(help);
  await expect(ann.page.locator('.legend')).toBeVisible();
  await visit('coach-large');
  await ann.press('Menu');
  await expect(ann.page.locator('.entry').first()).toContainText('Five in a row');
  await visit('home-waiting');
  await ann.press('History and saves');
  await ann.button('Delete').nth(1).click();
  await visit('history');

  await ann.press('Menu');
  await ann.openAnalysis();
  await ann.sees('it is a draw');
  await visit('analyse');
  await ann.press('Set up');
  await ann.take(1, 9);
  await visit('set-up');
  await ann.press('Cancel');
  await ann.paste('h8 i9 z3');
  await ann.sees('is not a square');
  await visit('paste');
  await ann.press('Close');
  await ann.paste(FIVE_IN_A_ROW);
  await ann.press('Review');
  await ann.press('Next mistake');
  await ann.sees('was better');
  await ann.press('Better line');
  await ann.sees('could have begun');
  await visit('better-line');
  await ann.press('Try again');
  await ann.take('c3');
  await ann.sees(/chance|force a win/);
  await visit('analyse-large');
  await ann.press('Play on');
  await visit('play-on');
}

/** On 3×3, as X and starting: always the first free square of an order that Best punishes. */
export async function loseToBest(ann: Player): Promise<void> {
  for (const square of [2, 8, 4, 6, 1, 3, 7, 9, 5]) {
    await expect(ann.status).toHaveText(/Your turn|wins/);
    if ((await ann.status.innerText()).includes('wins')) break;
    if ((await ann.board())[square - 1] !== '.') continue;
    await ann.take(square);
    await expect(ann.square(square)).toHaveAccessibleName(/X$/);
  }
  await expect(ann.status).toHaveText('Computer wins!');
}
