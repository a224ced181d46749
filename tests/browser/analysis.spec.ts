import { expect, type Player, test } from './support/index.ts';

const moves = ({ page }: Player) => page.locator('.moves li');

test('both sides are played, and another line leaves the first one there', async ({ ann }) => {
  await ann.openAnalysis();
  await ann.take(5, 2, 1);
  await expect(ann.status).toHaveText('O to move');
  await ann.sees('X can force a win in 2 moves.');
  for (let step = 0; step < 2; step++) await ann.page.keyboard.press('ArrowLeft');
  await ann.seesBoard('....X....');
  await ann.take(1);
  await ann.sees('With best play it is a draw.');
  await ann.page.reload();
  await expect(moves(ann)).toHaveText(['X 5', 'O 1or 2']);
  await ann.press('Another line: move 2 at square 2');
  await ann.press('Next');
  await ann.seesBoard('XO..X....');
  await ann.take(5);
  await expect(ann.refusal).toHaveText('Square 5 is already taken.');
});

test('a position is set up by tapping, corrected if no game reaches it, and played on', async ({ ann }) => {
  await ann.openAnalysis();
  await ann.press('Set up');
  await ann.take(1, 2, 9, 7);
  await ann.press('Done');
  await expect(ann.refusal).toContainText('X has too many marks. Rub out 3');
  await ann.take(9, 7);
  await ann.press('Put down O');
  await ann.take(4, 5);
  await ann.page.getByLabel('Who is next').selectOption('O to move');
  await ann.page.reload();
  await ann.seesBoard('XX.OO....');
  await ann.press('Done');
  await expect(ann.status).toHaveText('O to move');
  await expect(moves(ann)).toHaveCount(0);
  await ann.press('Previous');
  await ann.seesBoard('XX.OO....');

  await ann.press('Play on');
  await ann.press('Against the computer');
  await expect(ann.status).toHaveText('Your turn (O)');
  await expect(ann.button('Undo')).toHaveCount(0);
  await ann.take(6);
  await ann.press('Review');
  await ann.sees('finds no mistake');
});

test('pasted moves choose their board, an error keeps the text, Back undoes it, and a file opens too', async ({
  ann,
}) => {
  await ann.openAnalysis();
  await ann.take(5);
  await ann.paste('h8 i9 h8');
  await ann.sees('Move 3 cannot be played in Five in a row. Square h8 is already taken.');
  await expect(ann.page.getByRole('textbox')).toHaveValue('h8 i9 h8');
  await ann.page.getByRole('textbox').fill('h8 <b>9');
  await ann.page.keyboard.press('Enter');
  await ann.sees('Move 2, <b>9, is not a square');
  await ann.page.getByRole('textbox').fill('h8 i9 j8');
  await ann.press('Open');
  await expect(moves(ann)).toHaveText(['X h8', 'O i9', 'X j8']);
  await ann.page.goBack();
  await ann.seesBoard('....X....');

  await ann.press('Paste moves');
  const record = 'Piskvorky 20x20, 11:11, 0\r\n8,8,0\r\n9,6,420\r\nNov\xe1k.zip\r\n-1\r\n';
  const file = { name: 'game.psq', mimeType: 'text/plain', buffer: Buffer.from(record, 'latin1') };
  await ann.page.getByLabel('Open a .psq file').setInputFiles(file);
  await expect(moves(ann)).toHaveText(['X h12', 'O i14']);
  await ann.sees('20×20, so an empty edge was left off');
});

test('Share opens a game in another browser, and the server hears nothing of it', async ({ ann, bob }) => {
  const requests = [];
  for (const { page } of [ann, bob]) page.on('request', (request) => requests.push(request.url()));
  await ann.choose('Misère', { 'Who starts': 'They do', 'My mark': 'X' });
  await ann.press('Two players');
  await ann.take(5, 1, 9);
  await bob.page.goto(await ann.share());
  await bob.seesBoard('X...O...O');
  await expect(bob.page.getByLabel('Game', { exact: true })).toHaveValue('Misère');
  await expect(bob.status).toHaveText('X to move');
  expect(requests.filter((url) => url.includes('/api/'))).toEqual([]);

  await ann.reach('Analyse');
  await ann.take(2);
  await ann.press('Set up');
  await ann.press('Done');
  await ann.press('Back to the game');
  await ann.seesBoard('X...O...O');
});

test('a damaged link, or one from a later version, says so', async ({ server, ann }) => {
  for (const [fragment, cause] of [
    ['v=1&game=3x3x3&first=X&moves=5-1', 'cut short or damaged'],
    ['v=2', 'too old to read'],
  ]) {
    await ann.page.goto(`${server.url}/analyse#${fragment}`);
    await ann.sees(cause);
  }
  await ann.press('Start with an empty board');
  await expect(ann.status).toHaveText('X to move');
});

test('marks that were set up are no moves, in the history, in a save or online', async ({ ann, cy }) => {
  const position = new URL('/analyse#v=1&game=3x3x3&first=X&moves=2-1-4-9&given=4&at=4', ann.page.url()).href;
  await ann.open(position);
  await ann.press('Play on');
  await ann.press('On this device');
  await ann.press('Menu');
  await ann.page.locator('.entry').click();
  await ann.take(3);
  await ann.reach('Save');
  await ann.sees('Game saved');
  await ann.reach('Load');
  await ann.press('On this device');
  await expect(moves(ann)).toHaveText(['X 3']);

  await ann.open(position);
  await ann.press('Play on');
  await ann.press('Online');
  await expect(ann.page.getByLabel('Invite link')).toBeVisible();
  await cy.join(ann.gameId());
  await expect(ann.status).toContainText('Your turn');
  await ann.take(3);
  await cy.take(ann.gameId(), 5);
  await expect(moves(ann)).toHaveText(['X 3', 'O 5']);
});

test('the keyboard goes through the list of games, and keeps its focus after Share', async ({
  newPlayer,
}) => {
  const ann = await newPlayer({ viewport: { width: 320, height: 568 } });
  await ann.openAnalysis();
  const game = ann.page.getByLabel('Game', { exact: true });
  await game.focus();
  for (const name of ['Misère', '4×4']) {
    await ann.page.keyboard.press('ArrowDown');
    await expect(game).toHaveValue(name);
    await expect(game).toBeFocused();
  }
  await ann.press('Share');
  await ann.sees('nothing is stored');
  await ann.page.keyboard.press('Escape');
  await expect(ann.page.locator('main :focus')).toBeVisible();
  await expect(ann.page.getByRole('dialog')).toHaveCount(0);
});

test('typed squares do not work a list that still has the focus', async ({ ann }) => {
  await ann.openAnalysis();
  const game = ann.page.getByLabel('Game', { exact: true });
  await game.focus();
  await ann.page.keyboard.type('514');
  await ann.seesBoard('O..XX....');
  await expect(game).toHaveValue('Classic');

  await ann.press('Menu');
  await ann.choose('Five in a row', { Computer: 'Random', 'Who starts': 'I do' });
  await ann.press('Play the computer');
  await ann.page.getByLabel('Level').focus();
  await ann.page.keyboard.type('b8');
  await expect(ann.square('b8')).toBeFocused();
  await expect(ann.page.getByLabel('Level')).toHaveValue('Random');
});
