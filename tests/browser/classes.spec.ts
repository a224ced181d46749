import { readFileSync } from 'node:fs';
import { cardsOnSheet, createClass, handOver, signIn } from './support/class.ts';
import { expect, inTurnOrder, takeTurns, test } from './support/index.ts';
import { answer, solveByHints } from './support/learning.ts';
import { FIRST_FREE, Workshop } from './support/workshop.ts';

const link = (player, name) => player.page.getByRole('link', { name });
const row = (teacher, name) => teacher.page.locator('tbody tr', { hasText: name });
const BLOCK = 1;

test('three lessons, with four pupils at two tablets, under generated names', async ({
  server,
  newPlayer,
}) => {
  test.slow();
  await server.start(['--generated-names']);
  const [teacher, left, right] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await teacher.press('Teaching and bots');
  await link(teacher, 'Classes').click();
  await teacher.page.getByLabel('Name of the class').fill('Year 4');
  await teacher.page.getByLabel("Pupils' names").fill('Name\r\nAmara\r\nBruno\r\n\r\nChiara\r\nDmitri\r\n');
  await teacher.press('Create the class');
  await cardsOnSheet(teacher);
  await teacher.page.reload();
  const cards = await cardsOnSheet(teacher);
  expect(Object.keys(cards)).toEqual(['Amara', 'Bruno', 'Chiara', 'Dmitri', "Teacher's card"]);
  await teacher.press('Done');
  const take = async (tablet, name) => {
    if (await tablet.button('Not you?').isVisible()) await handOver(tablet);
    await signIn(tablet, name, cards[name]);
    await tablet.skipPauses();
  };

  await test.step('first, a lesson that is set', async () => {
    await teacher.page.getByLabel('Set a lesson').selectOption('Block');
    await take(left, 'Amara');
    await link(left, 'Your lesson: Block').click();
    for (const square of [3, 6, 2]) {
      await answer(left, square);
      await left.press(square === 2 ? 'Menu' : 'Next');
    }
    await left.sees('Your lesson is done');
    for (const [tablet, name] of [
      [right, 'Bruno'],
      [left, 'Chiara'],
    ]) {
      await take(tablet, name);
      await link(tablet, 'Your lesson: Block').click();
      await expect(tablet.page.getByRole('img', { name: 'Step 1 of 3' })).toBeVisible();
      for (const step of [1, 2, 3]) {
        await solveByHints(tablet);
        await tablet.press(step === 3 ? 'Menu' : 'Next');
      }
    }
    const states = {
      Amara: 'Done alone',
      Bruno: 'Done with help',
      Chiara: 'Done with help',
      Dmitri: 'Not begun',
    };
    for (const [name, state] of Object.entries(states))
      await expect(row(teacher, name).locator('td').nth(BLOCK)).toHaveText(state);
    await teacher.sees('Practise “Block” next: 2 pupils of 3 need it.');
  });

  await test.step('second, practice at the other tablet', async () => {
    await take(left, 'Bruno');
    await link(left, 'Your lesson: Block').click();
    for (const [step, mark] of [
      [2, 'O'],
      [3, 'X'],
    ]) {
      await expect(left.page.getByRole('img', { name: `Step ${step} of 3` })).toBeVisible();
      await answer(left, gapInLineOf(mark, await left.board()));
      await left.press(step === 3 ? 'Menu' : 'Next');
    }
    await expect(row(teacher, 'Bruno').locator('td').nth(BLOCK)).toHaveText('Done alone');
  });

  await test.step('third, a tournament', async () => {
    await take(right, 'Dmitri');
    await teacher.press('Start a tournament');
    for (const tablet of [left, right]) await link(tablet, "Join your class's tournament").click();
    const [winner, loser] = await inTurnOrder(left, right);
    const [winnerName, loserName] = winner === left ? ['Bruno', 'Dmitri'] : ['Dmitri', 'Bruno'];
    const seesWinner = async (screen) => (await screen.page.locator('body').innerText()).includes(winnerName);
    const [, id] = (await link(teacher, 'Class').getAttribute('href')).split('c/');
    const headers = { authorization: `Bearer ${await teacher.token()}` };
    const showAndHideNames = async (screens) => {
      for (const screen of screens) expect(await seesWinner(screen)).toBe(false);
      for (const shows_names of [true, false]) {
        await teacher.page.request.put(`${server.url}/api/v1/classes/${id}`, {
          headers,
          data: { shows_names },
        });
        for (const screen of screens) await expect.poll(() => seesWinner(screen)).toBe(shows_names);
      }
    };
    await takeTurns([winner, loser], [1, 5, 2, 9]);
    await showAndHideNames([loser]);
    await winner.take(3);
    await expect(teacher.page.locator('td.points').first()).toHaveText('2');
    await teacher.press('Finish now');
    await teacher.press('Yes, finish');
    await expect(teacher.page.locator('.podium')).toBeVisible();
    await showAndHideNames([teacher, loser]);
    await link(teacher, 'Report').click();
    await teacher.sees(loserName);
    await teacher.page.evaluate(() => history.go(-2));
    await expect(row(teacher, loserName).locator('.mistake-count')).toHaveText(['0', '1', '0']);
    const [download] = await Promise.all([
      teacher.page.waitForEvent('download'),
      teacher.press('Download the report'),
    ]);
    expect(readFileSync(await download.path(), 'latin1')).toContain('xl/worksheets/sheet2.xml');
    await link(teacher, loserName).click();
    await expect(teacher.page.locator('.entry').last()).toContainText(loserName);
    await link(teacher, 'Back to the class').click();
    await teacher.press('Standings');
    await expect(teacher.page.locator('td.points')).toHaveText(['2', '0', '0', '0']);
  });
});

function gapInLineOf(mark, board) {
  const lines = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));
  const open = lines.find(
    (line) =>
      line
        .map((index) => board[index])
        .sort()
        .join('') === `.${mark}${mark}`,
  );
  return open.find((index) => board[index] === '.') + 1;
}

test('work done offline reaches its pupil, and neither the next child nor the device has it', async ({
  server,
  newPlayer,
  newRemotePlayer,
  cy,
}) => {
  const { cards } = await createClass(cy, ['Amara', 'Bruno']);
  const [[tablet, network], other] = [await newRemotePlayer(), await newPlayer()];
  await tablet.press('Two players');
  await tablet.take(9);
  await tablet.press('Menu');
  await signIn(tablet, 'Amara', cards.Amara);
  await expect(tablet.page.locator('.waiting-game')).toBeHidden();
  const staleTab = await tablet.newTab();

  network.swallows = /\/api\//;
  await Workshop.open(tablet, FIRST_FREE);
  await tablet.navigate('/learn/block');
  await answer(tablet, 3);
  await expect(tablet.status).toHaveText('Well done!');
  await tablet.press('Menu');
  await tablet.press('Two players');
  await tablet.take(1, 2);
  await tablet.reach('Save');
  // With no offline copy, the page waits for the server before it loads anew.
  network.cut();
  await tablet.press('Not you?');
  await expect(tablet.page.locator('body')).toHaveText(/^Waiting for the server.$/);
  network.restore();
  await tablet.sees('Who is next?');
  await expect(staleTab.page.locator('.holder')).toBeHidden();
  await staleTab.page.close();
  await link(tablet, 'Play without a card').click();
  await tablet.page.locator('.waiting-game a').click();
  await tablet.seesBoard(/^\.{8}[XO]$/);
  expect(server.hasStored('game.legal')).toBe(false);

  network.swallows = undefined;
  network.cut();
  network.restore();
  await tablet.press('Menu');
  await signIn(tablet, 'Bruno', cards.Bruno);
  await expect.poll(() => tablet.everythingStored()).not.toMatch(/Amara|game\.legal|lessons\/block|outbox/);

  await other.page.route(/\/work/, (route) => route.abort());
  await signIn(other, 'Amara', cards.Amara);
  const workshop = await Workshop.open(other, '// begun afresh');
  await other.page.unrouteAll();
  await expect(workshop.editor).toHaveValue(
    `// begun afresh\n\n// Written on another device:\n// ${FIRST_FREE}`,
  );
  await other.press('Menu');
  await other.page.locator('.waiting-game a').click();
  await other.seesBoard(/^[XO]{2}\.{7}$/);
  await other.navigate('/learn');
  await other.sees('1 of 3');
  await other.navigate('/saves');
  await expect(other.page.locator('.entry')).toHaveCount(1);
});

test('a game that goes on at two tablets becomes two games', async ({ newPlayer, cy }) => {
  const { cards } = await createClass(cy, ['Amara']);
  const tablets = [await newPlayer(), await newPlayer()];
  for (const tablet of tablets) await signIn(tablet, 'Amara', cards.Amara);
  await tablets[0].press('Two players');
  await tablets[0].take(5);
  await tablets[1].page.locator('.waiting-game a').click({ timeout: 15_000 });
  for (const tablet of tablets) await tablet.page.route(/\/work/, (route) => route.abort());
  await tablets[0].take(1);
  await tablets[1].take(9);
  for (const tablet of tablets) {
    await tablet.press('Menu');
    await tablet.page.unrouteAll();
    await expect.poll(() => tablet.everythingStored(), { timeout: 15_000 }).not.toContain('unsent-work');
  }
  for (const tablet of tablets) {
    const games = async () => (await tablet.everythingStored()).match(/shelf\/\d+:1\W+under-way/g);
    await expect.poll(games, { timeout: 15_000 }).toHaveLength(2);
  }
});

test('an idle device asks who is there, and a new card or Forget me ends a sign-in', async ({
  server,
  ann,
  cy,
}) => {
  const { id, cards } = await createClass(cy, ['Amara']);
  await ann.open(`${server.url}/devices#${cards.Amara}`);
  await ann.press('Use it');
  await ann.sees('Amara');
  await ann.press('Two players');
  await ann.page.clock.setFixedTime(Date.now() + 6 * 60_000);
  await ann.sees('Is it still you, Amara?');
  for (const key of ['5', 'Escape', 'Escape']) await ann.page.keyboard.press(key);
  await ann.press('Yes, I am Amara');
  await ann.seesBoard('.........');

  const { card } = await cy.call('POST', `classes/${id}/pupils/1/card`);
  await ann.sees('That card no longer works');
  await signIn(ann, 'Amara', card);
  await ann.reach('Privacy');
  await ann.press('Forget me');
  await ann.press('Forget me for good');
  await ann.sees('Who is next?');
  expect(await ann.everythingStored()).not.toMatch(/Amara|token/);
  expect(server.hasStored('Amara')).toBe(false);
});

test('a student joins by the code, and a teacher who has used that device does not stay on it', async ({
  ann,
  cy,
}) => {
  const { id } = await createClass(cy, []);
  const { card } = await cy.call('POST', 'guests/me/card');
  await signIn(ann, 'Card holder', card);
  await handOver(ann);
  await link(ann, 'Play without a card').click();
  await ann.openCode(id);
  await ann.page.getByLabel('Your name').fill('Zoë');
  await ann.press('Join');
  expect(Object.keys(await cardsOnSheet(ann))).toEqual(['Zoë']);
  await handOver(ann);

  await signIn(ann, 'Card holder', card);
  await ann.navigate(`/c/${id}/pupils/1`);
  await ann.page.getByLabel('Name', { exact: true }).fill('Zoë B');
  await ann.press('Rename');
  await expect(ann.page.getByRole('heading', { level: 1 })).toHaveText('Zoë B');
  await ann.press('Remove');
  await ann.press('Yes, remove');
  await ann.sees('0 pupils');
  await ann.press('Delete the class');
  await ann.press('Yes, delete');
  await ann.sees('The class has been deleted.');
  await handOver(ann);
  expect(await ann.token()).toBeNull();
});
