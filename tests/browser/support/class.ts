import type { Bot } from './bot.ts';
import { expect, type Player } from './index.ts';

/** A class that was made through the API, with each pupil's card by their name. */
export interface TestClass {
  id: string;
  url: string;
  cards: Record<string, string>;
}

export async function createClass(teacher: Bot, names: string[]): Promise<TestClass> {
  const { id, url } = await teacher.call<TestClass>('POST', 'classes', { name: 'Year 4' });
  type Added = { pupils: { name: string; card: string }[] };
  const { pupils } = await teacher.call<Added>('POST', `classes/${id}/pupils`, { names });
  return { id, url, cards: Object.fromEntries(pupils.map(({ name, card }) => [name, card])) };
}

/** Types a card where the device asks for one, or else on Home, and waits until Home says who is there. */
export async function signIn(device: Player, name: string, card = ''): Promise<void> {
  if (device.page.url().endsWith('/card')) await device.page.getByLabel('Code').fill(card);
  else await device.openCode(card);
  await device.press('Use it');
  await expect(device.page.locator('.holder b')).toHaveText(name);
  await expect(device.page.locator('.home-links')).toBeVisible();
}

export async function handOver(device: Player): Promise<void> {
  await device.press('Not you?');
  await device.sees('Who is next?');
}

/** The cards on the sheet that the page shows, by their titles. */
export async function cardsOnSheet(teacher: Player): Promise<Record<string, string>> {
  await expect(teacher.button('Print')).toBeVisible();
  const [titles, codes] = await Promise.all(
    ['b', '.card-code'].map((part) => teacher.page.locator(`.guest-card ${part}`).allInnerTexts()),
  );
  return Object.fromEntries(titles?.map((title, index) => [title, codes?.[index] ?? '']) ?? []);
}

/** Leads `ann` through a class as its teacher and then as a pupil, in the page's language, pausing at each screen. */
export async function classTour(
  ann: Player,
  say: (id: string) => string,
  visit: (name: string) => Promise<void>,
): Promise<void> {
  const { page } = ann;
  const press = (id: string) => ann.button(say(id)).press('Enter');
  await ann.navigate('/c');
  await page.getByLabel(say('class_name')).fill('Year 4');
  await page.locator('textarea').fill('Amara, Bartholomew Featherstonehaugh-Smythe, مريم, Chen');
  await visit('new-class');
  await press('create_class');
  await expect(page.locator('.card-code')).toHaveCount(5);
  const card = await page.locator('.card-code').first().innerText();
  await visit('class-cards');
  await press('done');
  await page.getByLabel(say('set_lesson')).selectOption({ index: 2 });
  await expect(page.locator('th.set')).toBeVisible();
  await visit('class-progress');
  await press('class_pupils');
  await visit('class-pupils');
  await press('start_class_tournament');
  await page.waitForURL(/\/t\//);

  await ann.navigate(`/devices#${card}`);
  await press('devices_use_code');
  await expect(page.locator('.from-class a')).toHaveCount(2);
  await visit('pupil-home');
  await ann.store({ 'tictactoe:/:last-press:1': '2001-01-01T00:00:00Z' });
  await expect(page.getByRole('dialog')).toBeVisible();
  await visit('pupil-idle');
}
