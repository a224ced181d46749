import { readFileSync } from 'node:fs';
import { expect, position, startOnline, takeTurns, test } from './support/index.ts';

test('a save is renamed, downloaded, deleted and restored', async ({ ann }) => {
  await ann.press('Two players');
  await ann.take(5, 1);
  const board = await ann.board();
  await ann.press('Save');
  await ann.sees('Game saved.');
  await ann.press('Load');
  await expect(ann.page.locator('.thumbnail .o')).toHaveCount(1);

  await ann.press('Rename');
  await ann.page.getByLabel('Name').fill('../<b>Lunch</b> 🦀');
  await ann.page.keyboard.press('Enter');
  await ann.sees('../<b>Lunch</b> 🦀');

  const [download] = await Promise.all([ann.page.waitForEvent('download'), ann.press('Download')]);
  expect(download.suggestedFilename()).toBe('b-Lunch-b-🦀.json');
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).board.join('')).toBe(board);

  await ann.press('Delete');
  await ann.press('Restore');
  await ann.press('Delete');
  await ann.sees('Deleted');
  await ann.page.reload();
  await ann.sees('No saves yet');
});

test('a bad file is refused with its cause, and the game stays', async ({ ann }) => {
  await ann.load(position('X.. .O. ...'));
  await ann.press('Load');
  await ann.upload(Buffer.from('{"board": ['));
  await expect(ann.refusal).toContainText('not JSON');
  await ann.upload(Buffer.from(JSON.stringify(position('XXX ... ...', 'O'))));
  await expect(ann.refusal).toContainText('take turns');
  await ann.upload(Buffer.from('{"name": "Déjeuner", "board": "X........"}', 'latin1'));
  await expect(ann.refusal).toContainText('not UTF-8');
  await ann.upload(Buffer.from('X........'.padEnd(65 * 1024, '\n')));
  await expect(ann.refusal).toContainText('64 KiB');
  await ann.upload(Buffer.from(`\uFEFF${JSON.stringify(position('x23 -0- ___'))}`, 'utf16le'));
  await expect(ann.page.locator('.entry')).toHaveCount(2);
  await ann.press('Back to the game');
  await ann.seesBoard('X...O....');
});

test('a pasted board is named after its file, and an ambiguous one keeps its cause on screen', async ({
  ann,
}) => {
  await ann.page.clock.install();
  await ann.press('Load a game');
  await ann.upload(Buffer.from('[[null,null,null],["X","O","O"],[null,"X",null]]'));
  const fault = ann.page.locator('.upload-error');
  await expect(fault).toContainText('“turn”');
  await ann.page.clock.runFor(60_000);
  await expect(fault).toBeVisible();

  const example = await fault.locator('pre').innerText();
  await ann.press('O is next');
  await ann.sees("Player 1's turn (O)");
  await ann.upload(Buffer.from(example), 'The example.v2.json');
  await ann.upload(Buffer.from('```json\n{“board”: “...XOO.XX”, // mine\n}\n```'), `${'n'.repeat(50)}.md`);
  await expect(ann.page.locator('.entry b')).toHaveText(['n'.repeat(40), 'The example.v2', 'tic']);
  await expect(fault).toHaveCount(0);
});

test("a save made on the opponent's turn resumes on my side, or on the one that I choose", async ({
  ann,
  bob,
}) => {
  await ann.useName('Ann');
  await bob.useName('Bob');
  const [saver, other] = await startOnline(ann, bob);
  const [, mark] = (await saver.status.textContent()).match(/\((.)\)/);
  await takeTurns([saver, other], [5]);
  await saver.press('Save');
  await saver.sees('Game saved.');
  const myCard = saver.page.locator('.card', { hasText: 'you' });
  const name = saver === ann ? 'Ann' : 'Bob';
  // The save must remember the side by itself, and not by the name.
  await saver.page.evaluate(() => localStorage.removeItem('tictactoe:/:name:1'));

  for (const [way, side, expected] of [
    ['Against the computer', null, `${name} plays ${mark}`],
    ['Online', null, `plays ${mark}`],
    ['Against the computer', mark === 'X' ? 'O' : 'X', `${name} plays ${mark === 'X' ? 'O' : 'X'}`],
  ]) {
    await saver.press('Load');
    if (side) await saver.page.getByLabel('Resume as').selectOption(`${side}, to move`);
    await saver.press(way);
    await expect(myCard).toContainText(expected);
  }
  await expect(saver.status).toContainText('Your turn');
});

test('an online game is saved and resumed in each way, and stays as it was', async ({ ann, bob }) => {
  const [first, second] = await startOnline(ann, bob);
  await takeTurns([first, second], [1, 5]);
  const board = await first.board();
  await first.press('Save');
  await first.sees('Game saved.');

  await first.press('Load');
  await first.press('On this device');
  await first.take(2, 9);
  await first.seesBoard(/^(\w)\1\.\.\w\.\.\.\w$/);

  await first.press('Load');
  await first.press('Against the computer');
  await first.take(2);
  await first.seesBoard(/^\w\w\w\.\w\.{4}$/);

  await first.press('Load');
  await first.press('Online');
  const link = await first.page.getByLabel('Invite link').inputValue();
  await second.seesBoard(board);
  await second.join(link);
  await takeTurns([first, second], [2, 9, 3]);
  await expect(first.status).toHaveText('You win!');
});
