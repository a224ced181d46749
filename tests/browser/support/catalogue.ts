import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../frontend/locales/', import.meta.url);

export const LANGUAGES = readdirSync(FOLDER).map((file) => file.replace('.ftl', ''));

/** Looks up a language's messages that are one line of plain text. */
export function wordsOf(language: string): (id: string) => string {
  const source = readFileSync(new URL(`${language}.ftl`, FOLDER), 'utf8');
  return (id) => {
    const text = source.match(new RegExp(`^${id} = (.+)$`, 'm'))?.[1];
    if (!text) throw new Error(`${language}.ftl has no one-line message ${id}`);
    return text;
  };
}
