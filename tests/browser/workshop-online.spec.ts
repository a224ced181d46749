import { expect, NO_LIMIT, test } from './support/index.ts';
import { Tournament } from './support/tournament.ts';
import { FIRST_FREE, LAST_FREE, Workshop } from './support/workshop.ts';

const RESIGNED = { result: { winner: 1, reason: 'resigned' } };

test('the bot plays a friend through a restart, takes changes, and plays again', async ({
  server,
  ann,
  cy,
}) => {
  const workshop = await Workshop.open(ann, FIRST_FREE);
  const { id, url } = await cy.invite(NO_LIMIT);
  await ann.page.getByLabel("Bot's name").fill('Marvin');
  await workshop.enter(url);
  await cy.sees(id, { moves: [1], players: [{ name: 'Cy' }, { name: 'Marvin' }] });
  await expect(workshop.online.getByRole('link')).toHaveAttribute('href', `./g/${id}`);
  const own = await fetch(url.replace('/g/', '/api/v1/games/'), {
    headers: { authorization: `Bearer ${await ann.token()}` },
  });
  expect((await own.json()).you).toBeNull();

  await workshop.editor.fill('function choose( {');
  await ann.press('Use my changes');
  await expect(workshop.online).toContainText('SyntaxError');
  await server.kill();
  await ann.sees('Reconnecting');
  await server.start();
  await cy.take(id, 4);
  await cy.sees(id, { moves: [1, 4, 2] });

  await workshop.editor.fill(LAST_FREE);
  await ann.press('Use my changes');
  await ann.sees('with your changes');
  await cy.take(id, 5);
  await cy.take(id, 6);
  await cy.sees(id, { moves: [1, 4, 2, 5, 9, 6], rematch: { asked: [2] } });
  await ann.sees('0 won, 0 drawn, 1 lost');
  const next = (await cy.send(id, 'rematch')).rematch.game;
  await cy.take(next, 5);
  await cy.sees(next, { moves: [5, 9] });
});

test('the bot plays a tournament to its end, and has its place when that is run again', async ({
  ann,
  cy,
}) => {
  const tournament = await Tournament.create(cy, { format: 'round_robin', games: 2, names: 'typed' });
  await tournament.send('computers', { level: 'best' });
  const workshop = await Workshop.open(ann, FIRST_FREE);
  await workshop.enter(tournament.id);
  await ann.sees('Your bot is in, as Bot');
  await tournament.send('start');
  await expect(workshop.online).toContainText(/over.*0 won, 0 drawn, 2 lost · Place 2 of 2/, {
    timeout: 60_000,
  });
  await expect(ann.button('Enter')).toBeFocused();

  const again = await tournament.send('again');
  await workshop.enter(again.id);
  await ann.sees('Your bot is in, as Bot. ');
});

test('two tabs are two players, and the first gives up its place to a later one', async ({ ann, cy }) => {
  const tournament = await Tournament.create(cy, { names: 'typed' });
  const enter = async (player, words) => {
    await (await Workshop.open(player, FIRST_FREE)).enter(tournament.id);
    await player.sees(words);
  };
  const [first, second] = [await ann.newTab(), await ann.newTab()];
  await enter(first, 'as Bot. ');
  await enter(second, 'as Bot #2. ');
  await second.press('Stop');
  await second.sees('Your bot has left');
  await tournament.send('computers', { level: 'best' });
  await tournament.send('start');
  await first.page.goto('about:blank');
  await enter(ann, /Bot is waiting|Your bot plays/);
  expect((await tournament.read()).entrants).toHaveLength(2);
});

test('however the bot stops, nobody is left waiting', async ({ ann, cy }) => {
  const workshop = await Workshop.open(ann, 'const choose = () => 1;');
  for (const stop of [
    () => ann.press('Stop'),
    (id) => cy.take(id, 5),
    () => ann.page.reload(),
    () => ann.press('Menu'),
  ]) {
    const { id } = await cy.invite(NO_LIMIT);
    await workshop.enter(id);
    await cy.sees(id, { moves: [1] });
    await stop(id);
    await cy.sees(id, RESIGNED);
  }
});

test('a code that cannot be entered says why', async ({ ann, cy, newBot }) => {
  const [workshop, { id }] = [await Workshop.open(ann), await cy.invite()];
  await (await newBot('Di')).join(id);
  for (const [code, cause] of [
    [' ', 'Type the code'],

    ['AAAAAAAA', 'No game or tournament'],
    [id, 'two players already'],
  ]) {
    await workshop.enter(code);
    await expect(workshop.online).toContainText(cause);
  }
});

test('seven bots in one browser all stay present, and leave it connections for another tab', {
  tag: '@all',
}, async ({ server, ann, cy }) => {
  test.slow();
  const tournament = await Tournament.create(cy, { format: 'round_robin', games: 1 });
  const longPolls = new Set();
  ann.page
    .context()
    .on(
      'request',
      (request) => /tournaments.*after=[1-9]/.test(request.url()) && longPolls.add(request.frame()),
    );
  for (let count = 0; count < 7; count++) {
    const tab = await ann.newTab(server.url);
    await (await Workshop.open(tab, FIRST_FREE)).enter(tournament.id);
    await tab.sees('Your bot is in');
  }
  expect((await tournament.read()).entrants.map(({ state }) => state)).toEqual(Array(7).fill('free'));
  await tournament.send('start');
  await expect
    .poll(tournament.read.bind(tournament), { timeout: 120_000 })
    .toMatchObject({ games_played: 21 });
  expect(longPolls.size).toBe(1);
});
