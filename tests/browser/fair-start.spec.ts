import { expect, inTurnOrder, type Player, test } from './support/index.ts';
import { choose } from './support/tournament.ts';

const FOUR_MARKS = /^(\.*\w){4}\.*$/;
const box = (player: Player) => player.page.getByRole('checkbox', { name: 'Fair start' });
const swapped = (board: string) => board.replace(/\w/g, (mark) => (mark === 'X' ? 'O' : 'X'));

test('a fair start is offered for five in a row, on the buttons and on the board of Home', async ({
  ann,
}) => {
  await ann.openOptions();
  await expect(box(ann)).toHaveCount(0);
  await ann.choose('Five in a row');
  await box(ann).check();
  await ann.press('Two players');
  await ann.seesBoard(FOUR_MARKS);
  await expect(ann.remark).toContainText('an even opening');

  await ann.press('Menu');
  await ann.choose('Five in a row');
  await expect(ann.button('Options: Casual · Fair start')).toBeVisible();
  await expect(ann.page.locator('.live-board .mark')).toHaveCount(4);
  await ann.page.locator('.live-board .square:has(.mark)').first().click();
  await expect(ann.refusal).toContainText('already taken');
  await ann.page.locator('.live-board .square').first().click();
  await ann.seesBoard(/^X(\.*\w){5}\.*$/);
});

test('a friend is told of the fair start, and gets the other side in the rematch', async ({ ann, bob }) => {
  await ann.choose('Five in a row');
  await ann.openOptions();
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
  await ann.reach('Run a tournament');
  await expect(box(ann)).toHaveCount(0);
  await choose(ann, 'Game', 'Five in a row');
  await expect(box(ann)).toBeChecked();
  await ann.press('Create the tournament');
  await ann.sees(/Five in a row.*Fair start/);
});
