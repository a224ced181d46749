import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Server, SHORT_TIMEOUTS_BINARY } from './server.ts';

/** Longer than the shortened heartbeat, as nginx's default is than the usual one, but shorter than its long poll. */
const READ_TIMEOUT_SECONDS = 4;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Puts the server behind real nginx, set up as the manual says, for as long as `use` runs.  */
export async function behindNginx(server: Server, use: (url: string) => Promise<void>): Promise<void> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/ttt`;
  await server.start(['--public-url', url, '--trusted-proxy', '127.0.0.1'], SHORT_TIMEOUTS_BINARY);
  const location = readFileSync(join(import.meta.dirname, '../../../docs/nginx.conf'), 'utf8');
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(server.folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; proxy_read_timeout ${READ_TIMEOUT_SECONDS}s; ${folders.join(' ')}
       server { listen 127.0.0.1:${port}; ${location.replace(':3000;', `:${server.port};`)} } }`,
  );
  const nginx = spawn('nginx', ['-p', server.folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    stdio: 'inherit',
  });
  try {
    await expect(async () => expect((await fetch(`${url}/healthz`)).ok).toBe(true)).toPass();
    await use(url);
  } finally {
    nginx.kill();
    await once(nginx, 'exit');
  }
}
