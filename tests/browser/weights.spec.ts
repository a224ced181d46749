import { forgetHttpCache } from './support/http-cache.ts';
import { expect, hold, type Player, test } from './support/index.ts';

const WEIGHTS = /\.bin$/;
const WEAKER = 'weaker in this game';

function fetchedWeights({ page }: Player): string[] {
  const names: string[] = [];
  page.context().on('request', (request) => {
    const name = request.url().match(/([^/]+)-\w+\.bin$/)?.[1];
    if (name && !names.includes(name)) names.push(name);
  });
  return names;
}

async function letBestStart(player: Player, game: string): Promise<void> {
  await player.choose(game, { Computer: 'Best', 'Who starts': 'They do' });
  await player.press('Play the computer');
  await expect(player.status).toContainText('Your turn');
}

test('weights that are slow to come hold up one move, and then count', async ({ ann }) => {
  const held = await hold(ann.page.context(), WEIGHTS, { times: 1 });
  await letBestStart(ann, 'Five in a row');
  await ann.sees(WEAKER);
  await (await held()).continue();
  await ann.take(1);
  await ann.seesBoard(/^(\.*\w){3}\.*$/);
  await expect(ann.refusal).toBeEmpty();
});

test('a page of an error is not taken for weights, and the coach says that it lacks them', async ({
  ann,
}) => {
  await ann.page.context().route(WEIGHTS, (route) => route.fulfill({ body: '<h1>Please log in</h1>' }));
  await ann.choose('Five in a row');
  await ann.press('Two players');
  await ann.reach('Hint');
  await ann.sees(WEAKER);
});

test.describe('with the offline copy', () => {
  test.use({ serviceWorkers: 'allow' });

  test('only a game that needs weights fetches them, and keeps them', async ({ server, ann }) => {
    const fetched = fetchedWeights(ann);
    await letBestStart(ann, '4×4');
    expect(fetched).toEqual([]);
    await ann.press('Menu');
    await letBestStart(ann, 'Five in a row');
    expect(fetched).toEqual(['line-5']);

    await ann.hasOfflineCopy();
    await server.kill();
    await forgetHttpCache(ann.page);
    await ann.open(server.url);
    await letBestStart(ann, 'Five in a row');
    await expect(ann.page.getByText(WEAKER)).toHaveCount(0);
    await ann.press('Menu');
    await letBestStart(ann, 'Ultimate');
    await ann.sees(WEAKER);
    await expect(ann.refusal).toBeEmpty();
  });
});
