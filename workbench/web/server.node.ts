import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../core/errors.ts';
import { checkOptions } from '../core/options/check.ts';
import type { Given } from '../core/options/option.ts';
import { ROOM } from '../report/wording/room.ts';
import { ROOM_OPTIONS } from './options.ts';
import { roomPage } from './page-file.node.ts';

const LOOPBACK = '127.0.0.1';

export interface RoomServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the page, and nothing else, to this computer alone. Without a `port`, it takes any that is free. */
export async function serveRoom(options?: Given<typeof ROOM_OPTIONS>): Promise<RoomServer> {
  const { port = 0 } = checkOptions(ROOM_OPTIONS, options);
  const page = Buffer.from(roomPage());
  const server = createServer(({ method, url = '' }, response) => {
    if (url.split('?')[0] !== '/') response.writeHead(404).end();
    else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else {
      response.writeHead(200, {
        'content-type': 'text/html; charset=utf-8',
        'content-length': page.length,
        'cache-control': 'no-cache',
        // The page carries the rest of its policy itself; this part counts only in a header.
        'content-security-policy': "frame-ancestors 'none'",
        'x-content-type-options': 'nosniff',
      });
      response.end(page);
    }
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const cause = { EADDRINUSE: ROOM.portInUse, EACCES: ROOM.portReserved }[
      (error as NodeJS.ErrnoException).code ?? ''
    ];
    throw cause ? new InputError(cause({ port })) : error;
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
