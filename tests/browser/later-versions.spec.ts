import { expect, position, test } from './support/index.ts';

const HEXAGONS = { kind: 'hexagons' };
const LATER_SAVE = { format: 99, rules: HEXAGONS, board: 'unheard of' };

/** Lets a test edit what the server answers to a GET. */
const rewriting = (page, url, edit) =>
  page.route(url, async (route) => {
    if (route.request().method() !== 'GET') return route.fallback();
    const response = await route.fetch();
    return route.fulfill({ response, json: edit(await response.json()) });
  });

const stored = (page, key) => page.evaluate((name) => localStorage[`tictactoe:/:${name}:1`], key);
const store = (page, key, value) =>
  page.evaluate(([name, text]) => localStorage.setItem(`tictactoe:/:${name}:1`, text), [key, value]);

test('a game or save that the page cannot read does not hide the rest of its list', async ({
  server,
  ann,
  cy,
}) => {
  const withLaterGame = (list) =>
    list.games
      ? { ...list, games: [{ ...list.games[0], id: 'AAAAAAAA', rules: HEXAGONS }, ...list.games] }
      : list;
  await rewriting(ann.page, /\/games\?|\/me\/games$/, withLaterGame);
  await ann.page.routeWebSocket(/me\/ws$/, (socket) =>
    socket
      .connectToServer()
      .onMessage((message) => socket.send(JSON.stringify(withLaterGame(JSON.parse(message))))),
  );
  await rewriting(ann.page, /\/saves\?/, ({ saves, next }) => ({
    saves: [{ ...saves[0], ...LATER_SAVE }, ...saves],
    next,
  }));
  await cy.send(await ann.joinBot(cy), 'resign');
  await ann.open(server.url);
  await ann.invite();
  await ann.reach('Save');
  await ann.sees('Game saved.');
  for (const [way, entries] of [
    [['More', 'Load'], [/Player 1 v Player 2/]],
    [
      ['Menu', 'History and saves'],
      [/Open invite/, /You win!/],
    ],
  ]) {
    for (const button of way) await ann.press(button);
    await expect(ann.page.locator('.entry')).toHaveText(entries);
    await expect(ann.page.locator('.list-error')).toHaveCount(0);
  }
});

test('the link to a game that the page cannot read says to reload', async ({ bob, cy }) => {
  await rewriting(bob.page, /\/games\/\w+$/, (game) => ({ ...game, rules: HEXAGONS }));
  await bob.openCode((await cy.invite()).id);
  await bob.sees('too old to read');
  await bob.page.unrouteAll();
  await bob.press('Reload');
  await expect(bob.button('Join')).toBeVisible();
});

test('what a later version keeps in the browser outlasts this one', async ({ ann }) => {
  const { page } = ann;
  const [game, save] = [JSON.stringify({ series: 7, save: LATER_SAVE }), JSON.stringify(LATER_SAVE)];
  const unsent = JSON.stringify(position('X.. ... ...', 'O', { name: 'Readable' }));
  await store(page, 'games', `${game}\n`);
  await store(page, 'shelf/8', `blank 2001\n${game}`);
  await store(page, 'setup', '{"game":"hexagons"}');
  await store(page, 'unsent-saves', `${save}\n${unsent}\n`);
  await page.reload();
  await expect.poll(() => stored(page, 'unsent-saves')).toBe(`${save}\n`);

  await ann.press('Two players');
  await ann.take(5);
  await ann.press('Menu');
  await expect(page.locator('.entry')).toHaveCount(1);
  expect([await stored(page, 'games'), await stored(page, 'shelf/8')]).toEqual([
    `${game}
`,
    `blank 2001
${game}`,
  ]);
  expect(await stored(page, 'setup')).toBe('{"game":"hexagons"}');
});

test('a tab whose game a later version has gone on with says so, and leaves it alone', async ({ ann }) => {
  await ann.press('Two players');
  await ann.take(5);
  await ann.seesBoard(/\w/);
  const key = `shelf/${ann.page.url().split('/').at(-1)}`;
  const [heading, json] = (await stored(ann.page, key)).split('\n');
  const game = JSON.parse(json);
  const withClock = `${heading}\n${JSON.stringify({ ...game, clock: 30 })}`;
  await store(ann.page, key, withClock);
  await ann.page.reload();
  await ann.seesBoard(/\w/);
  expect(await stored(ann.page, key)).toBe(withClock);

  const laterTab = await ann.page.context().newPage();
  await laterTab.goto(new URL('/healthz', ann.page.url()).href);
  const later = `${heading}\n${JSON.stringify({ ...game, save: LATER_SAVE })}`;
  await store(laterTab, key, later);
  await ann.sees('too old to read');
  expect(await stored(ann.page, key)).toBe(later);
});

test('a socket stays open after a message that the page cannot read', async ({ ann, cy }) => {
  let sockets = 0;
  await ann.page.routeWebSocket(/games\/\w+\/ws$/, (socket) => {
    sockets++;
    socket
      .connectToServer()
      .onMessage((message) => socket.send(`${message}`.replace('"online":[', '"online":["?",')));
  });
  await ann.page.reload();
  const id = await ann.joinBot(cy);
  await ann.take(1);
  await cy.take(id, 2);
  await ann.seesBoard('XO.......');
  expect(sockets).toBe(1);
});

test('a refusal is told by its code, and an unknown code by the words that came with it', async ({ ann }) => {
  for (const [status, code, expected] of [
    [429, 'rate_limited', 'Too many new games from your network address; try again in 7 s.'],
    [409, 'not_yet_invented', 'The server refused this: other words.'],
  ]) {
    const refusal = { status, headers: { 'retry-after': '7' }, json: { code, detail: 'other words' } };
    await ann.page.route('**/quick-match', (route) => route.fulfill(refusal), { times: 1 });
    await ann.press('Quick match');
    await expect(ann.refusal).toHaveText(expected);
  }
});
