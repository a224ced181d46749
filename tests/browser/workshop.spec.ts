import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from './support/index.ts';
import { BINARY } from './support/server.ts';
import { FIRST_FREE, Workshop } from './support/workshop.ts';

test('a check draws each kind of mistake, and its shortest loss can be played', async ({ ann }) => {
  const workshop = await Workshop.open(ann, FIRST_FREE);
  await workshop.check('1,869 mistakes in 4,520 positions');
  await expect(ann.page.locator('.explanation')).toBeInViewport({ ratio: 1 });
  const findings = ann.page.getByRole('group', { name: 'What the check found' }).getByRole('button');
  await expect(findings).toHaveText([
    'Missed a win 1,132',
    'Did not block 569',
    'Allowed a fork 168',
    'Shortest loss 5 moves',
  ]);

  await findings.nth(2).click();
  await ann.seesBoard('XOXO.....');
  await ann.sees(
    /your bot, as O, took square 4. Then X takes square \d and has two threats at once. Better: Square 5/,
  );
  await expect(ann.page.locator('.hinted')).toHaveAccessibleName('Square 5, empty');

  await findings.last().click();
  const squares = (await ann.page.locator('.explanation').innerText()).match(/\d/g).map(Number);
  const lost = await ann.board();
  await expect(ann.page.getByText('You have changed the code')).toBeHidden();
  await workshop.editor.fill(`${FIRST_FREE}\n`);
  await expect(ann.page.getByText('You have changed the code')).toBeVisible();
  await ann.skipPauses();
  await ann.press('Play against it');
  for (const square of squares) {
    await expect(ann.status).toHaveText('Your turn (X)');
    await ann.take(square);
  }
  await expect(ann.status).toHaveText('You win!');
  await ann.seesBoard(lost);
});

test('the minimax is perfect once it is completed, and so is its download in a terminal', async ({ ann }) => {
  const workshop = await Workshop.open(ann);
  await ann.press('A minimax to complete');
  const completion = 'return -Math.max(...free.map((next) => score(cells, next, other)));';
  const completed = (await workshop.editor.inputValue()).replace(/\/\/ TO DO[\s\S]*?return 0;/, completion);
  await workshop.editor.fill(`console.log('ready');\n${completed}`);
  await workshop.check('No mistakes in all 4,520 positions');

  const [download] = await Promise.all([ann.page.waitForEvent('download'), ann.press('Download')]);
  expect(download.suggestedFilename()).toBe('bot.js');
  const command = ['check', '--json', '--timeout', '60', '--', process.execPath, await download.path()];
  expect(JSON.parse(execFileSync(BINARY, command, { stdio: 'pipe' }))).toMatchObject({ mistakes: 0 });
  expect(readFileSync(await download.path(), 'utf8')).toContain(completed);
});

test('a square starts a game against the bot, which then starts the next, and logs', async ({ ann }) => {
  const code = `function choose({ board, turn, legal }) { console.log('<b>', board, turn.mark, { best: -Infinity, at: [undefined, NaN] }); return legal[0]; }`;
  const workshop = await Workshop.open(ann, code);
  await ann.take(5);
  await ann.seesBoard('O...X....');
  await expect(workshop.console).toHaveText(
    '<b> ["...",".X.","..."] O {"best":-Infinity,"at":[undefined,NaN]}',
    { useInnerText: true },
  );
  await ann.take(1);
  await expect(ann.refusal).toHaveText('Square 1 is already taken.');
  await ann.press('Play against it');
  await ann.seesBoard('X........');
  await expect(ann.status).toHaveText('Your turn (O)');
});

test('the bot is checked on a larger board', async ({ ann }) => {
  const workshop = await Workshop.open(ann, FIRST_FREE);
  await ann.page.getByLabel('Game', { exact: true }).selectOption('Ultimate');
  await workshop.check(/\d+ mistakes in 200 proven positions/);
  await expect(ann.page.locator('.square')).toHaveCount(81);
});

test('a slow check shows its count, and can be stopped', async ({ ann }) => {
  const busyWait = 'for (const end = Date.now() + 100; Date.now() < end; );';
  await Workshop.open(ann, `function choose(game) { ${busyWait} return game.legal[0]; }`);
  await ann.press('Check');
  await ann.sees(/[1-9] of 4,520/);
  await ann.press('Stop');
  await expect(ann.status).toHaveText('Check it, or take a square.');
  await expect(ann.button('Check')).toBeFocused();
});

test('each error is explained, and one that was thrown leads to its line', async ({ ann }) => {
  const workshop = await Workshop.open(ann);
  const returning = (value) => `function choose(game) {\n  return ${value};\n}`;
  for (const [code, explanation] of [
    ['function pick() {}', 'no function named choose'],
    [returning('undefined'), 'returned nothing'],
    [returning('"5"'), 'returned "5", which is not a square'],
    [returning('[1, 2]'), 'returned [1,2], which'],
    [returning('game.legal[0] - 1'), /no square 0.*add 1/],
    [returning('5'), 'Square 5 is already taken'],
    [returning('1 +* 2'), 'Line 2: SyntaxError'],
    [`\n${returning('game.free[0]')}`, 'Line 3: TypeError'],
  ]) {
    await workshop.editor.fill(code);
    await ann.press('Check');
    await expect(workshop.error).toContainText(explanation);
  }
  await ann.press('Go to line 3');
  await ann.page.keyboard.type(' // here');
  await expect(workshop.editor).toHaveValue(/\[0\]; \/\/ here\n/);
});

test.describe('with its offline copy', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the bot plays a level, with no server', async ({ server, ann }) => {
    await ann.hasOfflineCopy();
    await server.kill();
    await (await ann.page.context().newCDPSession(ann.page)).send('Network.clearBrowserCache');
    await ann.page.reload();
    await Workshop.open(ann, FIRST_FREE);
    await ann.skipPauses();
    await ann.page.getByLabel('Watch it against').selectOption('Best');
    await ann.press('Watch it play');
    await expect(ann.status).toHaveText('Best wins!');
    await expect(ann.refusal).toBeEmpty();
  });
});

test('the API reference has a title, fits a phone and leads back', async ({ newPlayer }) => {
  const ann = await newPlayer({ viewport: { width: 375, height: 667 }, isMobile: true });
  const workshop = await Workshop.open(ann);
  const link = ann.page.getByRole('link', { name: 'API reference' });
  await ann.page.goto(await link.evaluate((anchor) => anchor.href));
  await expect(ann.page).toHaveTitle('API reference · Tic-tac-toe');
  await ann.page.getByText('Become a guest').click();
  await ann.sees('Responses');
  expect(await ann.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await ann.page.getByRole('link', { name: 'Write a bot' }).click();
  await expect(workshop.editor).toBeVisible();
});
