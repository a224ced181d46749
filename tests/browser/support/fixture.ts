import { readFileSync } from 'node:fs';

/** The text of a JSON file in `tests/fixtures`. */
export function fixture(name: string): string {
  return readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), 'utf8');
}
