import { expect } from '@playwright/test';
import type { Server } from './server.ts';

/** The fields of the API's game that tests read. */
export interface Game {
  id: string;
  url: string;
  status: 'waiting' | 'playing' | 'finished';
  you: 1 | 2 | null;
  players: ({ name: string; generated_name?: string } | null)[];
  moves: number[];
  legal: number[];
  turn: { player: 1 | 2 } | null;
  result: { winner: 1 | 2 | null; reason: string } | null;
  rematch: { asked: number[]; game: string | null };
}

type OfferKind = 'draw' | 'takeback';

/** A guest who plays through the API, which costs far less than a page. A refusal throws its code. */
export class Bot {
  readonly token: string;
  readonly #server: Server;
  readonly #name: string;

  private constructor(server: Server, token: string, name: string) {
    this.#server = server;
    this.token = token;
    this.#name = name;
  }

  static async create(server: Server, name: string): Promise<Bot> {
    const answer = await fetch(`${server.url}/api/v1/guests`, { method: 'POST' });
    return new Bot(server, (await answer.json()).token, name);
  }

  /** The bot is player 1 and plays O. Its opponent starts, unless `terms` says otherwise. */
  invite(terms: object = {}): Promise<Game> {
    return this.call('POST', 'games', { name: this.#name, first: 2, mark: 'O', ...terms });
  }

  quickMatch(): Promise<Game> {
    return this.call('POST', 'quick-match', { name: this.#name });
  }

  join(id: string): Promise<Game> {
    return this.call('POST', `games/${id}/join`, { name: this.#name });
  }

  game(id: string): Promise<Game> {
    return this.call('GET', `games/${id}`);
  }

  /** Waits until the game has these fields. */
  async sees(id: string, fields: Record<string, unknown>): Promise<void> {
    await expect.poll(() => this.game(id), { intervals: [25, 50, 100] }).toMatchObject(fields);
  }

  /** Waits for its turn first. */
  async take(id: string, square: number): Promise<Game> {
    const { you, turn } = await this.game(id);
    if (turn?.player !== you) await this.sees(id, { turn: { player: you } });
    return this.call('POST', `games/${id}/moves`, { square });
  }

  send(id: string, command: 'cancel' | 'resign' | 'claim' | 'rematch'): Promise<Game> {
    return this.call('POST', `games/${id}/${command}`);
  }

  offer(id: string, kind: OfferKind): Promise<Game> {
    return this.call('POST', `games/${id}/offer`, { kind });
  }

  accept(id: string, kind: OfferKind): Promise<Game> {
    return this.call('POST', `games/${id}/offer/accept`, { kind });
  }

  react(id: string, kind: 'wave' | 'nice_move' | 'thanks' | 'good_game'): Promise<Game> {
    return this.call('POST', `games/${id}/reactions`, { kind });
  }

  /** Withdraws or declines. */
  endOffer(id: string): Promise<Game> {
    return this.call('DELETE', `games/${id}/offer`);
  }

  /** A code with which a player becomes this guest. */
  async transferCode(): Promise<string> {
    return (await this.call<{ code: string }>('POST', 'transfers', { name: this.#name })).code;
  }

  async signOutOthers(): Promise<void> {
    await this.call('POST', 'guests/me/sign-out', { devices: 'others' });
  }

  async call<Answer = Game>(method: string, path: string, body?: object): Promise<Answer> {
    const answer = await fetch(`${this.#server.url}/api/v1/${path}`, {
      method,
      headers: { authorization: `Bearer ${this.token}` },
      body: JSON.stringify(body),
    });
    const json = answer.status === 204 ? undefined : await answer.json();
    if (!answer.ok) throw new Error(json.code);
    return json;
  }
}
