import { expect, type Player } from './index.ts';

/** Its puzzle is `X.. ..O OX.`, which X wins in 2 moves. */
export const MONDAY = '2026-12-28T12:00:00Z';

/** Sets the device's date, and lets its timers run. */
export async function setDate(player: Player, time: string): Promise<void> {
  await player.page.clock.setFixedTime(time);
}

/** Takes each square once the last has been answered. */
export async function answer(player: Player, ...squares: (number | string)[]): Promise<void> {
  for (const square of squares) {
    await expect(player.square(square)).toHaveClass(/playable/);
    await player.take(square);
  }
}

/** Solves the exercise on the screen by asking for each move, and gives the squares that it took. */
export async function solveByHints(player: Player): Promise<number[]> {
  const [taken, { page }] = [[] as number[], player];
  for (;;) {
    await expect(page.locator('.playable, .status.solved').first()).toBeVisible();
    if (await page.locator('.status.solved').isVisible()) return taken;
    // There is no button while the square is shown.
    for (const hint of await page.locator('.actions .button').all()) await hint.click();
    const square = page.locator('.hinted');
    taken.push(await square.evaluate((one) => [...document.querySelectorAll('.square')].indexOf(one) + 1));
    await square.click();
  }
}

/** Leads `ann` through the lessons and the puzzles, pausing at each state. */
export async function learningTour(ann: Player, visit: (name: string) => Promise<void>): Promise<void> {
  const open = (lesson: string) => ann.page.getByRole('link', { name: new RegExp(`^${lesson}`) }).click();
  await setDate(ann, MONDAY);
  await ann.press('Learn');
  await open('Fork');
  await expect(ann.page.locator('.hinted')).toBeVisible();
  await visit('lesson');
  await answer(ann, 8);
  await expect(ann.button('Try again')).toBeVisible();
  await visit('lesson-missed');
  await ann.press('Try again');
  await solveByHints(ann);
  await visit('lesson-solved');
  await ann.press('Lessons');
  await ann.sees('1 of 3');
  await visit('lessons');
  await open('Ultimate');
  await expect(ann.page.locator('.hinted')).toBeVisible();
  await visit('lesson-ultimate');

  await ann.press('Menu');
  await ann.press('Daily puzzle');
  await ann.sees('win in 2');
  await visit('daily');
  await solveByHints(ann);
  await visit('daily-solved');
  await ann.press('Share');
  await ann.sees('how many tries');
  await visit('daily-share');
  await ann.press('Close');
  await ann.press('Next puzzle');
  await ann.sees('win in 4');
  await visit('daily-hard');
  await ann.press('More puzzles');
  await ann.page.getByLabel('Game').selectOption('Five in a row');
  await ann.sees('5 in a row wins');
  await visit('more-puzzles');
}
