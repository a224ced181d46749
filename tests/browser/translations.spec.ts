import { LANGUAGES, wordsOf } from './support/catalogue.ts';
import { classTour } from './support/class.ts';
import { expect, hold, Player, test } from './support/index.ts';
import { MONDAY, setDate, solveByHints } from './support/learning.ts';
import { readText } from './support/legibility.ts';

const [german, arabic, french] = ['de', 'ar', 'fr'].map(wordsOf);
const languageList = (player) => player.page.locator('.language select');

for (const language of LANGUAGES.filter((language) => language !== 'en')) {
  test(`the main screens fit 320 px, and only their own language is fetched: ${language}`, async ({
    newPlayer,
    cy,
  }) => {
    const ann = await newPlayer({ locale: language, viewport: { width: 320, height: 568 } });
    const [say, fetched] = [wordsOf(language), new Set()];
    ann.page.on('request', (request) => fetched.add(request.url().match(/messages-(.+)-/)?.[1] ?? language));
    const press = (id) => ann.button(say(id)).press('Enter');
    const check = async (name) => {
      const folder = process.env.SCREENSHOTS;
      if (folder) await ann.page.screenshot({ path: `${folder}/${language}-${name}.png`, fullPage: true });
      // At this width the grid scrolls sideways.
      const texts = name === 'class-progress' ? [] : await readText(ann.page);
      expect
        .soft(
          texts.filter(({ problem }) => problem),
          name,
        )
        .toEqual([]);
      expect.soft(await ann.page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
    };
    await setDate(ann, MONDAY);
    await check('home');
    await ann.page.getByRole('link', { name: say('settings') }).click();
    await ann.sees(say('translation_is_model_made'));
    await check('settings');
    await press('menu');
    await press('two_players');
    await ann.take(1, 2, 5);
    await press('coach');
    await press('hint');
    await expect(ann.page.locator('.hinted')).toBeVisible();
    await check('game');
    await ann.take(9, 7, 4, 3);
    await check('won');
    await press('review');
    await press('review_next_mistake');
    await check('review');
    await press('menu');
    await press('learn');
    await ann.page.getByRole('link', { name: say('lesson_stop_fork') }).click();
    await ann.sees(say('step_stop_fork'));
    await check('lesson');
    await press('menu');
    await press('daily_puzzle');
    await solveByHints(ann);
    await check('daily');
    await press('menu');
    await ann.page.getByLabel(say('game_code')).fill((await cy.invite({ clock: { kind: 'none' } })).id);
    await press('open_game');
    await press('join');
    await expect(ann.button(say('resign'))).toBeVisible();
    await check('online');
    // The longest words, and the other direction.
    if (process.env.SCREENSHOTS || ['de', 'ar'].includes(language)) await classTour(ann, say, check);
    expect([...fetched]).toEqual([language]);
  });
}

test('the first paint is in the language of the browser', async ({ browser, server }) => {
  const page = await browser.newPage({ locale: 'fr-CA' });
  await hold(page, /page_bg/);
  await page.goto(server.url, { waitUntil: 'commit' });
  await expect(new Player(page).button(french('two_players'))).toBeVisible();
  await expect(page).toHaveTitle(french('app_name'));
  await page.close();
});

test('a language is changed in place and kept, or else the page says why not', async ({ ann }) => {
  await ann.fillStorage();
  await ann.press('Two players');
  await ann.take(5);
  await ann.page.route(/messages-fr/, (route) => route.abort());
  await languageList(ann).selectOption('Français');
  await expect(ann.refusal).toContainText('could not be loaded');
  await expect(languageList(ann).locator(':checked')).toHaveText('English');

  await languageList(ann).selectOption('Deutsch');
  await expect(ann.page.getByLabel(german('language'))).toBeFocused();
  await expect(languageList(ann).locator(':checked')).toHaveText('Deutsch');
  await expect(ann.page.getByRole('complementary', { name: german('notices') })).toBeAttached();
  // Storage is full, so a reload would have lost this game.
  await expect(ann.square(5).locator('.mark')).toBeVisible();
  await ann.page.goto(new URL('/history', ann.page.url()).href);
  await expect(ann.page.getByRole('heading').first()).toHaveText(german('history_and_saves'));
});

test('the language changes on any screen, which keeps what it shows', async ({ ann, bob, cy }) => {
  await ann.navigate('/analyse#v=1&game=3x3x3&first=X&moves=5-1&at=2');
  await languageList(ann).selectOption('Deutsch');
  await expect(ann.button(german('set_up'))).toBeVisible();
  await expect(ann.page.locator('.moves li')).toHaveCount(2);

  await ann.navigate('/devices#ABCD2345EFGH6789');
  await languageList(ann).selectOption('Français');
  await expect(ann.page.getByRole('heading', { level: 1 })).toHaveText(french('card_use_title'));

  await ann.navigate(`/g/${(await cy.invite()).id}`);
  await languageList(ann).selectOption('English');
  await ann.press('Join');
  await ann.resign();
  await ann.press('Play again');
  await ann.sees('You have asked');
  await languageList(ann).selectOption('Deutsch');
  await ann.sees(german('you_asked_to_play_again'));
  await languageList(ann).selectOption('English');
  await expect(ann.button('Withdraw')).toBeVisible();
  expect((await cy.game(ann.gameId())).rematch.asked).toHaveLength(1);

  await bob.queue();
  await languageList(bob).selectOption('Deutsch');
  await bob.sees(german('looking_for_opponent'));
  await ann.press('Menu');
  await ann.press('Quick match');
  await expect(bob.button(german('resign'))).toBeVisible();
});

test('Arabic runs from right to left, but not its board, and has its own plurals', async ({ newPlayer }) => {
  const ann = await newPlayer({ locale: 'ar-EG' });
  await ann.press(arabic('two_players'));
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(ann.button(arabic('menu')))).toBeGreaterThan(await left(ann.button(arabic('more'))));
  expect(await left(ann.square(1))).toBeLessThan(await left(ann.square(3)));
  await ann.square(5).press('ArrowRight');
  await expect(ann.square(6)).toBeFocused();

  const draws = new Set();
  for (let count = 1; count <= 3; count++) {
    await ann.page.keyboard.type('123546879');
    await expect(ann.status).toHaveText(arabic('status_draw'));
    draws.add((await ann.page.locator('.draws').innerText()).replace(/\d/, ''));
    await ann.button(arabic('play_again')).press('Enter');
    await expect(ann.page.locator('.mark')).toHaveCount(0);
  }
  expect(draws.size).toBe(3);
});

test('each sees generated names, errors and dates in their own language', async ({ newPlayer, bob }) => {
  const ann = await newPlayer();
  await ann.navigate('/settings');
  await languageList(ann).selectOption('简体中文');
  const chinese = wordsOf('zh-Hans');
  await ann.press(chinese('menu'));
  await bob.queue();
  await ann.press(chinese('quick_match'));
  await expect(ann.page.locator('.card bdi')).toHaveText([/^\p{Script=Han}+$/u, /^\p{Script=Han}+$/u]);
  await expect(bob.page.locator('.card bdi')).toHaveText([/^\w+ \w+$/, /^\w+ \w+$/]);
  await ann.take(5);
  await expect(ann.refusal).toHaveText(chinese('error_not_your_turn'));
  await ann.press(chinese('menu'));
  await ann.press(chinese('history_and_saves'));
  await expect(ann.page.locator('.entry')).toContainText(/\d{4}年\d+月/);
});

test('a typed name is not translated', async ({ newPlayer, newBot }) => {
  const [ann, { id }] = [await newPlayer({ locale: 'de' }), await (await newBot('Lucky Robin')).invite()];
  await ann.open(new URL(`/g/${id}`, ann.page.url()).href);
  await expect(ann.page.locator('.lobby')).toContainText('Lucky Robin');
});
