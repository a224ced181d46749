import { By, Key } from 'selenium-webdriver';
import { createClass } from './support/class.ts';
import { DrivenPlayer } from './support/driven-player.ts';
import { expect, test } from './support/index.ts';
import { OtherBrowser } from './support/other-browser.ts';
import { FOUND_NOTHING, withCuriousBot } from './support/sandbox.ts';

async function takeTurns([first, second], squares) {
  for (const [ply, square] of squares.entries()) {
    const [mover, other] = ply % 2 === 0 ? [first, second] : [second, first];
    await mover.status(/Your turn/);
    await mover.take(square);
    await other.seesTaken(square);
  }
}

for (const engine of ['Firefox', 'WebKit']) {
  test.describe(engine, { tag: '@all' }, () => {
    test.skip(engine === 'WebKit' && process.platform !== 'linux', 'WebKitGTK needs Linux.');
    // A browser is slow to start, so the tests take turns with two. Each has a new server, and so empty storage.
    test.describe.configure({ mode: 'default' });
    let browsers: OtherBrowser[];
    let ann: DrivenPlayer;
    let bob: DrivenPlayer;

    test.beforeAll(async () => {
      browsers = [new OtherBrowser(), new OtherBrowser()];
      ann = new DrivenPlayer(await browsers[0].start(engine));
      bob = new DrivenPlayer(await browsers[1].start(engine));
    });
    test.beforeEach(({ server }) => ann.open(server.url));
    test.afterEach(() => Promise.all([ann.leave(), bob.leave()]));
    test.afterAll(() => Promise.all(browsers.map((browser) => browser.remove())));

    test('the computer at its best is not beaten, and the coach gives a hint', async () => {
      await ann.press('Play the computer');
      await ann.choose('Best');
      await ann.status(/Your turn/);
      await ann.reach('Hint');
      await ann.sees(/Square \d (is safe|stops a fork)/);
      while ((await ann.status(/Your turn|win|Draw/)).includes('Your turn')) {
        await ann.take((await ann.board()).indexOf('.') + 1);
      }
      await ann.status(/Computer wins|Draw/);
    });

    test('two players finish a game on a board of real size', async () => {
      await ann.press('Two players');
      await ann.take(1, 4, 2, 5, 3);
      await ann.status(/wins/);
      const { width, height } = await ann.squareSize();
      expect(width).toBeGreaterThan(60);
      expect(height).toBeCloseTo(width, 0);
    });

    test('a lesson is begun, and the language is changed and kept', async ({ server }) => {
      await ann.open(`${server.url}/learn/block`);
      await ann.status(/block it/);
      await ann.take(3);
      await ann.status(/Well done/);
      await ann.choose('Deutsch');
      await ann.sees('Lektionen');
      await ann.open(`${server.url}/settings`);
      await ann.sees('Einstellungen');
      // The next test's server has another port, which shares this one's cookies.
      await ann.choose('English');
      await ann.sees('Settings');
    });

    test('a pupil signs in by a card, and hands the device on', async ({ server, cy }) => {
      await ann.open(`${server.url}/devices#${(await createClass(cy, ['Amara'])).cards.Amara}`);
      await ann.press('Use it');
      await ann.sees('Amara');
      await ann.press('Not you?');
      await ann.sees('Who is next?');
    });

    test('typed squares do not work a list that has the focus', async ({ server }) => {
      await ann.open(`${server.url}/analyse`);
      await ann.status(/X to move/);
      await ann.typeInList('415');
      await ann.seesTaken(5);
      expect(await ann.board()).toBe('O..XX....');
    });

    test('a save is made, listed and resumed', async ({ server }) => {
      await ann.press('Two players');
      await ann.take(1, 4, 2, 5);
      const board = await ann.board();
      await ann.reach('Save');
      await ann.sees('Game saved.');
      await ann.take(9);

      await ann.open(`${server.url}/saves`);
      await ann.click(By.css('.entry'));
      await ann.status(/turn/);
      expect(await ann.board()).toBe(board);
      await ann.take(3);
      await ann.status(/wins/);
    });

    test('a friend joins from a link, and the game is listed afterwards', async () => {
      await ann.press('Play a friend online');
      await ann.sees('Invite a friend');
      await bob.open(await ann.address());
      await bob.press('Join');
      const [first, second] = (await ann.status(/turn/)).includes('Your turn') ? [ann, bob] : [bob, ann];
      await takeTurns([first, second], [1, 4, 2, 5, 3]);
      await first.status(/You win/);
      await second.status(/wins/);

      await first.press('Menu');
      await first.press('History and saves');
      await first.sees('Online');
      await first.click(By.css('.entry[href*="g/"]'));
      await first.status(/You win/);
    });

    test('a shared link opens on the free board, where it is reviewed and shared again', async ({
      server,
    }) => {
      await ann.open(`${server.url}/analyse#v=1&game=3x3x3&first=X&moves=1-5-9-3-7-4-8&at=7`);
      await ann.status(/X wins/);
      await ann.press('Review');
      await ann.sees('Move 4 decided the game');
      await ann.press('Share');
      await ann.sees('nothing is stored');
    });

    test('a tournament is run from its code to its podium', async () => {
      await ann.reach('Run a tournament');
      await ann.press('Create the tournament');
      await ann.sees('Nobody is in yet');
      await bob.open(await ann.address());
      await bob.status(/You are in/);
      await ann.press('Manage');
      await ann.press('Play too');
      await ann.sees('2 players');
      await ann.press('Start');
      await takeTurns([bob, ann], [1, 4, 2, 5]);
      await ann.press('Pause after this');
      await ann.sees('Play on');
      await bob.take(3);
      await ann.sees('Finish now');
      await ann.press('Finish now');
      await ann.press('Yes, finish');
      await bob.status(/You came first/);
    });

    test('a control that a press has brought up works while the guard is still there', async () => {
      await ann.reach('Run a tournament');
      await ann.sees('Create the tournament');
      await ann.setPressGuard(3600);
      await ann.press('Create the tournament');
      await ann.press('Manage');
      await ann.sees('Play too');
    });

    test('a bot is typed, fails on its line, and cannot leave its sandbox', async ({ server }) => {
      await ann.open(`${server.url}/bot`);
      await ann.write('');
      await ann.type(['function choose() {', 'return 1 + choose();', '}'].join(Key.ENTER));
      expect(await ann.written()).toBe('function choose() {\n  return 1 + choose();\n}');
      await ann.press('Check');
      await ann.sees(/Line 2: .*(recursion|call stack)/);
      await withCuriousBot(async (code) => {
        await ann.write(code);
        await ann.press('Watch it play');
        await ann.sees(FOUND_NOTHING);
      });
    });

    test('quick match pairs two players', async ({ server }) => {
      await ann.press('Quick match');
      await ann.sees('Looking for an opponent');
      await bob.open(server.url);
      await bob.press('Quick match');
      await takeTurns([ann, bob], [1, 2, 3, 5, 4, 6, 8, 7, 9]);
      for (const player of [ann, bob]) await player.status(/Draw/);
    });
  });
}
