import type { Bot } from './bot.ts';
import { expect, type Player } from './index.ts';
import { choose, goToStandings, Tournament } from './tournament.ts';

const NAMES = ['Amara', 'Bartholomew Featherstonehaugh-Smythe', 'Chen', 'Dmitri', 'مريم', 'Zoë', 'Kofi'];

/** Leads `ann` through a tournament as its host, and through the next as an entrant, pausing at each screen. */
export async function tournamentTour(
  ann: Player,
  newBot: (name: string) => Promise<Bot>,
  visit: (name: string) => Promise<void>,
): Promise<void> {
  const [host, rival] = [await newBot('Host'), await newBot('Rival')];
  const bots = await Promise.all(NAMES.map(newBot));
  await ann.reach('Run a tournament');
  await ann.page.getByLabel('Title').fill('Period 3');
  await choose(ann, "Players' names", 'Typed by them');
  await choose(ann, 'Clock', '2 min each');
  await visit('run-a-tournament');
  await ann.press('Create the tournament');
  const hosted = await Tournament.shownTo(ann, host);
  for (const [index, bot] of bots.entries()) await hosted.enter(bot, NAMES[index]);
  await ann.sees('7 players');
  await ann.press('Manage');
  await ann.press('Add the computer');
  await ann.sees('8 players');
  await visit('tournament-manage');

  for (const bot of bots) await hosted.enter(bot);
  await ann.press('Start');
  const games = await Promise.all(bots.map((bot) => hosted.gameOf(bot)));
  for (const game of new Set(games)) {
    const players = bots.filter((_, index) => games[index] === game);
    if (players.length < 2) continue;
    // The first game is won, and stays on the wall since its players pause.
    const isFirst = game === games[0];
    for (const bot of isFirst ? players : []) await hosted.send('leave', {}, bot);
    if ((await players[0]?.game(game))?.you === 2) players.reverse();
    for (const [ply, square] of (isFirst ? [1, 4, 2, 5, 3] : [5, 3, 7]).entries())
      await players[ply % 2]?.take(game, square);
  }
  await expect(ann.page.locator('.tile .winner')).toBeVisible();
  await visit('tournament-under-way');
  await ann.press('Finish now');
  await ann.press('Yes, finish');
  await expect(ann.page.locator('.podium')).toBeVisible();
  await visit('tournament-podium');
  await ann.page.getByRole('link', { name: 'Report' }).click();
  await ann.sees('Lesson: Block');
  await visit('tournament-report');

  const entered = await Tournament.create(host, { name: 'Lunch club', names: 'typed' });
  await ann.open(entered.url);
  await ann.page.getByLabel('Your name').fill('Ann');
  await visit('tournament-door');
  await ann.press('Join');
  await ann.sees('You are in');
  await entered.startWith(rival);
  const game = await entered.gameOf(rival);
  await ann.press('Pause after this');
  await rival.send(game, 'resign');
  await goToStandings(ann);
  await ann.sees('You win!');
  await visit('entrant-between-games');
  await ann.press('Play on');
  await entered.gameOf(rival);
  await expect(ann.status).toContainText('turn');
  await visit('entrant-game');
  await entered.send('finish');
  await goToStandings(ann);
  await ann.sees('You came first!');
  await expect(ann.page.locator('.podium')).toBeVisible();
  await visit('entrant-podium');
}
