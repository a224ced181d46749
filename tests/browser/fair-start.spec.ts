import { expect, fixture, inTurnOrder, type Player, test } from './support/index.ts';
import { choose } from './support/tournament.ts';

const FOUR_MARKS = /^(\.*\w){4}\.*$/;
const box = (player: Player) => player.page.getByRole('checkbox', { name: 'Fair start' });
const swapped = (board: string) => board.replace(/\w/g, (mark) => (mark === 'X' ? 'O' : 'X'));

/** The first four marks lie near the centre, so the top and bottom rows are free. */
async function winAlongTheEdge(player: Player): Promise<void> {
  await player.take(1, 211, 2, 212, 3, 213, 4, 214, 5);
  await player.press('Play again');
  await player.seesBoard(FOUR_MARKS);
}

test('a fair start is offered for five in a row, and Play again swaps its sides', async ({ ann }) => {
  await expect(box(ann)).toHaveCount(0);
  await ann.choose('Five in a row');
  await box(ann).check();
  await ann.press('Two players');
  await ann.seesBoard(FOUR_MARKS);
  await expect(ann.remark).toContainText('an even opening');
  await ann.press('Undo');
  await ann.sees('no move');
  const first = await ann.board();

  await winAlongTheEdge(ann);
  expect(await ann.board()).toBe(swapped(first));
  await ann.page.reload();
  await winAlongTheEdge(ann);
  expect([first, swapped(first)]).not.toContain(await ann.board());

  await ann.press('Menu');
  await ann.press('Two players');
  await ann.seesBoard('.........');
  await ann.press('Menu');
  await ann.choose('Five in a row');
  await expect(box(ann)).toBeChecked();
  await ann.press('Play the computer');
  await expect(ann.status).toContainText('Your turn');
  await ann.seesBoard(/^(\.*\w){4,5}\.*$/);
});

test('the board on Home shows the fair start, and plays on from it', async ({ ann }) => {
  await ann.page.setViewportSize({ width: 1280, height: 800 });
  await ann.choose('Five in a row');
  await box(ann).check();
  await expect(ann.page.locator('.live-board .mark')).toHaveCount(4);
  await ann.page.locator('.live-board .square').first().click();
  await ann.seesBoard(/^X(\.*\w){5}\.*$/);
});

test('a friend is told of the fair start, and gets the other side in the rematch', async ({ ann, bob }) => {
  await ann.choose('Five in a row');
  await box(ann).check();
  await bob.open(await ann.invite());
  await bob.sees('an even opening');
  await bob.press('Join');
  const [first, second] = await inTurnOrder(ann, bob);
  const opening = await first.board();
  expect(opening).toMatch(FOUR_MARKS);
  await first.take(1);
  await second.resign();
  for (const player of [first, second]) await player.press('Play again');
  await expect(second.status).toContainText('Your turn');
  await second.seesBoard(swapped(opening));
});

test('a tournament of five in a row has fair starts unless its host says no', async ({ ann }) => {
  await ann.press('Run a tournament');
  await expect(box(ann)).toHaveCount(0);
  await choose(ann, 'Game', 'Five in a row');
  await expect(box(ann)).toBeChecked();
  await ann.press('Create the tournament');
  await ann.sees(/Five in a row.*Fair start/);
});

test('a stored fair start opens whole', async ({ server, ann }) => {
  const stored = fixture('browser-storage-1-fair-start');
  await ann.page.evaluate((stored) => Object.assign(localStorage, stored) && null, JSON.parse(stored));
  await ann.open(`${server.url}/new`);
  await expect(box(ann)).toBeChecked();
  await ann.page.locator('.entry').first().click();
  await ann.take(211, 2, 212, 3, 213, 4, 214, 5);
  await ann.press('Play again');
  await ann.seesBoard(FOUR_MARKS);
});
