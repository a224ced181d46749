import { EventEmitter, on, once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

const TIMEOUT_MS = 15_000;

/** A TCP relay between one player and the server, which can misbehave as real networks do. */
export class Network {
  /** Added in each direction. */
  delayMs = 0;
  /** As a proxy that was not told about WebSockets does. */
  dropsUpgrades = false;
  /** A request that matches never reaches the server, nor does what follows it on its connection. */
  swallows: RegExp | undefined;
  /** All that the player has been sent, with headers. */
  bytes = 0;
  readonly #relay = createServer((player) => this.#relayTo(player));
  readonly #sockets = new Set<Socket>();
  readonly #silenced = new WeakSet<Socket>();
  readonly #webSockets = new WeakSet<Socket>();
  readonly #answers = new EventEmitter();
  readonly #serverPort: number;
  #isDown = false;

  constructor(serverPort: number) {
    this.#serverPort = serverPort;
  }

  /** Gives the address that the player should open. */
  async open(): Promise<string> {
    await once(this.#relay.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#relay.address() as AddressInfo).port}`;
  }

  /** Breaks every connection, and refuses new ones until restored. */
  cut(): void {
    this.#isDown = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  /** The open connections stay open, but never carry anything again. New ones are refused until restored. */
  silence(): void {
    this.#isDown = true;
    for (const socket of this.#sockets) this.#silenced.add(socket);
  }

  /** A silenced WebSocket stays silent. The other connections are reset, as by a server that has forgotten them. */
  restore(): void {
    this.#isDown = false;
    for (const socket of this.#sockets) {
      if (this.#silenced.has(socket) && !this.#webSockets.has(socket)) socket.destroy();
    }
  }

  /** Waits until the server answers a request that matches, even if its page has closed. */
  async answerTo(request: RegExp): Promise<void> {
    for await (const [asked] of on(this.#answers, 'answer', { signal: AbortSignal.timeout(TIMEOUT_MS) })) {
      if (request.test(asked)) return;
    }
  }

  close(): void {
    this.cut();
    this.#relay.close();
  }

  #relayTo(player: Socket): void {
    if (this.#isDown) return void player.destroy();
    const server = connect(this.#serverPort, '127.0.0.1');
    let asked = '';
    player.on('data', (data) => {
      asked += data.toString('latin1');
    });
    server.on('data', (data) => {
      this.bytes += data.length;
      this.#answers.emit('answer', asked);
      asked = '';
    });
    this.#forward(player, server);
    this.#forward(server, player);
  }

  #forward(from: Socket, to: Socket): void {
    const later = (action: () => void): void =>
      void setTimeout(() => this.#silenced.has(from) || action(), this.delayMs);
    this.#sockets.add(from);
    from.on('error', () => {});
    from.on('close', () => later(() => to.end()));
    from.on('data', (data) => {
      const text = data.toString('latin1');
      if (this.swallows?.test(text)) this.#silenced.add(from);
      if (/^upgrade: websocket/im.test(text)) this.#webSockets.add(from);
      later(() => to.write(this.dropsUpgrades ? text.replace('Upgrade: websocket\r\n', '') : text, 'latin1'));
    });
  }
}
