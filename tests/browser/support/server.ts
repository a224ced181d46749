import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const BINARY = process.env.TICTACTOE ?? join(import.meta.dirname, '../../../target/debug/tictactoe');

/** The same server with shorter timeouts, from `backend/examples/short_timeouts.rs`. */
export const SHORT_TIMEOUTS_BINARY = join(
  import.meta.dirname,
  '../../../target/debug/examples/short_timeouts',
);
/** The real binary, with a database of its own. */
export class Server {
  port = 0;
  readonly folder = mkdtempSync(join(tmpdir(), 'tictactoe-'));
  readonly #database = join(this.folder, 'games.db');
  #process: ChildProcess | undefined;

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts it, or starts it again on the same port and database. */
  async start(flags: string[] = [], binary = BINARY): Promise<void> {
    await this.kill();
    const args = ['--listen', `127.0.0.1:${this.port}`, '--database', this.#database, ...flags];
    const child = spawn(binary, args, { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
    this.#process = child;
    const [line] = await once(createInterface(child.stdout), 'line');
    this.port = Number(line.split(':').at(-1));
  }

  admin(...args: string[]): void {
    execFileSync(BINARY, ['admin', '--database', this.#database, ...args]);
  }

  /** Whether any byte of the database or its log has this text. */
  hasStored(text: string): boolean {
    return ['', '-wal'].some((suffix) => readFileSync(this.#database + suffix).includes(text));
  }

  /** What the server has for a guest, newest first. */
  async savesOf(token: string): Promise<object[]> {
    const answer = await fetch(`${this.url}/api/v1/saves`, { headers: { authorization: `Bearer ${token}` } });
    const { saves, code } = await answer.json();
    if (!answer.ok) throw new Error(code);
    return saves;
  }

  async kill(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
    this.#process = undefined;
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
