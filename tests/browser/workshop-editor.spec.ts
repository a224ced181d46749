import { expect, fixture, test } from './support/index.ts';
import { FIRST_FREE, LAST_FREE, Workshop } from './support/workshop.ts';

test('the editor indents, numbers its lines, and undoes and redoes', async ({ ann }) => {
  const { editor } = await Workshop.open(ann);
  const { keyboard } = ann.page;
  await editor.fill('');
  await keyboard.type('f("😀") {\nif (a) {\nb();\n}\n}');
  const typed = 'f("😀") {\n  if (a) {\n    b();\n  }\n}';
  await expect(editor).toHaveValue(typed);
  await expect(ann.page.locator('.code-box pre')).toHaveText('1 2 3 4 5');

  await keyboard.press('Control+a');
  await keyboard.press('Tab');
  await expect(editor).toHaveValue(typed.replace(/^/gm, '  '));
  for (const _ of [1, 2]) await keyboard.press('Shift+Tab');
  const flatter = typed.replace(/^ {2}/gm, '');
  await expect(editor).toHaveValue(flatter);
  await keyboard.press('Control+z');
  await expect(editor).toHaveValue(typed);
  await ann.press('Redo');
  await expect(editor).toHaveValue(flatter);
  await ann.press('Redo');
  await ann.sees('nothing to redo');
});

test('Tab passes through the editor until it is typed in, and again after Escape', async ({ ann }) => {
  const { editor } = await Workshop.open(ann, 'a');
  const { keyboard } = ann.page;
  await ann.button('A minimax to complete').focus();
  await ann.pressByKeys('Redo');
  await editor.press('End');
  await keyboard.press('Tab');
  await expect(editor).toHaveValue('a  ');
  await keyboard.press('Escape');
  await keyboard.press('Tab');
  await expect(ann.button('Undo')).toBeFocused();
});

test('the code is kept, follows another tab, and is replaced only when asked', async ({ ann }) => {
  const { editor } = await Workshop.open(ann, FIRST_FREE);
  await ann.page.reload();
  await expect(editor).toHaveValue(FIRST_FREE);
  await new Workshop(await ann.newTab()).editor.fill(LAST_FREE);
  await expect(editor).toHaveValue(LAST_FREE);

  await ann.press('Win or block');
  await ann.press('Cancel');
  await expect(editor).toHaveValue(LAST_FREE);
  await ann.press('Win or block');
  await ann.press('Yes, replace');
  await expect(editor).toHaveValue(/squareThatWins/);
  await ann.press('Undo');
  await expect(editor).toHaveValue(LAST_FREE);

  await ann.fillStorage();
  await editor.fill(FIRST_FREE);
  await ann.sees('Download it to keep it');
});

test('a stored bot opens whole, and has its seat', async ({ ann, cy, newBot }) => {
  const [{ id }, earlierRun] = [await cy.invite(), await newBot('Marvin')];
  await earlierRun.join(id);
  const kept = fixture('browser-storage-1-bot');
  await ann.store(JSON.parse(kept.replace('TOKEN', earlierRun.token)));
  const workshop = await Workshop.open(ann);
  await expect(workshop.editor).toHaveValue('// Größe 🦀\nconst choose = () => 7;\n');
  await expect(ann.page.getByLabel('Game', { exact: true })).toHaveValue('Ultimate');
  await expect(ann.page.getByLabel("Bot's name")).toHaveValue('Marvin');
  await workshop.enter(id);
  await cy.sees(id, { moves: [7] });
});
