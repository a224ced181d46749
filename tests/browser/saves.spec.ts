import { readFileSync } from 'node:fs';
import { expect, NO_LIMIT, position, test } from './support/index.ts';

test('a save is renamed, downloaded, deleted and restored', async ({ ann }) => {
  await ann.press('Two players');
  await ann.take(5, 1);
  const board = await ann.board();
  await ann.reach('Save');
  await ann.sees('Game saved.');
  await ann.reach('Load');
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
  await ann.reach('Load');
  await ann.upload(Buffer.from('{"board": ['));
  await expect(ann.refusal).toContainText('not JSON');
  await ann.upload(Buffer.from(JSON.stringify(position('XXX ... ...', 'O'))));
  await expect(ann.refusal).toContainText('take turns');
  await ann.upload(Buffer.from('{"name": "Déjeuner", "board": "X........"}', 'latin1'));
  await expect(ann.refusal).toContainText('not UTF-8');
  await ann.upload(Buffer.from('X........'.padEnd(65 * 1024, '\n')));
  await expect(ann.refusal).toContainText('64 KiB');
  await ann.upload(
    Buffer.from(`\uFEFF${JSON.stringify(position('x23 -0- ___', 'X', { note: '\uFFFD' }))}`, 'utf16le'),
  );
  await expect(ann.page.locator('.entry')).toHaveCount(2);
  await ann.press('Back to the game');
  await ann.seesBoard('X...O....');
});

test('a pasted board is named after its file, and an open turn is asked for, and a refusal stays on screen', async ({
  ann,
}) => {
  await ann.page.clock.install();
  await ann.reach('Load a game');
  await ann.upload(Buffer.from('[[null,null,null],["X","O","O"],[null,"X",null]]'));
  await expect(ann.button('X is next')).toBeFocused();
  await expect(ann.refusal).toBeEmpty();
  await ann.press('O is next');
  await ann.sees("Player 1's turn (O)");

  await ann.upload(Buffer.from('X.../..../..../....'));
  const problem = ann.page.locator('.upload-error');
  await expect(problem).toContainText('“rules” is one of classic');
  await ann.page.clock.runFor(60_000);
  const example = await problem.locator('pre').innerText();
  await ann.upload(Buffer.from(example), 'The example.v2.json');

  await expect(ann.page.locator('.entry b')).toHaveText(['The example.v2', 'tic']);
  await expect(problem).toHaveCount(0);
});

test('an online game is saved and resumed in each way and on either side, and stays as it was', async ({
  ann,
  cy,
}) => {
  await ann.useName('Ann');
  const id = await ann.joinBot(cy, { ...NO_LIMIT, first: 1 });
  await cy.take(id, 1);
  await ann.take(5);
  await cy.sees(id, { moves: [1, 5] });
  await ann.reach('Save');
  await ann.sees('Game saved.');
  const myCard = ann.page.locator('.card', { hasText: 'you' });
  // The save must remember the side by itself, and not by the name.
  await ann.page.evaluate(() => localStorage.removeItem('tictactoe:/:name:1'));

  await ann.reach('Load');
  await ann.press('On this device');
  await ann.take(2, 9);
  await ann.seesBoard('OO..X...X');

  await ann.reach('Load');
  await ann.page.getByLabel('Resume as').selectOption('O, to move');
  await ann.press('Against the computer');
  await expect(myCard).toContainText('Ann plays O');
  await ann.take(2);
  await ann.seesBoard('OOX.X....');

  await ann.reach('Load');
  await ann.press('Online');
  await expect(myCard).toContainText('plays X');
  await cy.join(ann.gameId());
  await cy.take(ann.gameId(), 9);
  await ann.seesBoard('O...X...O');
  await cy.sees(id, { moves: [1, 5], status: 'playing' });
});

test('a resigned game is saved as over, and Undo goes on from it', async ({ ann, cy }) => {
  const id = await ann.joinBot(cy);
  await ann.take(5);
  await cy.sees(id, { moves: [5] });
  await cy.send(id, 'resign');
  await expect(ann.status).toHaveText('You win!');
  await ann.reach('Save');
  await ann.reach('Load');
  await expect(ann.page.locator('.entry')).toContainText('wins');
  await expect(ann.page.locator('.resume')).toHaveCount(0);
  await ann.page.locator('.entry').click();
  await expect(ann.remark).toContainText('Cy resigned');
  await ann.press('Undo');
  await ann.take(1);
  await ann.seesBoard('O...X....');
});
