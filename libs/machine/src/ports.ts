import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server } from 'node:net';
import { StartupError } from './startup-error';

export interface ListenAddress {
  host: string;
  port: number;
}

async function occupy(address: ListenAddress): Promise<Server> {
  const server = createServer().listen(address);
  await once(server, 'listening');
  return server;
}

async function release(server: Server) {
  await once(server.close(), 'close');
}

/**
 * A free loopback port. A connection that was just closed on it keeps the system from handing it
 * to anyone else for a minute, though a server that asks for it by number still gets it.
 */
export async function freePort(): Promise<number> {
  const host = '127.0.0.1';
  const server = await occupy({ host, port: 0 });
  const { port } = server.address() as AddressInfo;

  // The side that closes first is the one whose port lingers.
  server.on('connection', (socket) => socket.destroy());
  await once(connect({ host, port }).resume(), 'close');
  await release(server);
  return port;
}

/** A different free loopback port for each name. */
export async function freePorts<Name extends string>(
  names: readonly Name[],
): Promise<Record<Name, number>> {
  const entries = await Promise.all(names.map(async (name) => [name, await freePort()]));
  return Object.fromEntries(entries) as Record<Name, number>;
}

export async function checkPortIsFree(address: ListenAddress) {
  try {
    await release(await occupy(address));
  } catch (error) {
    throw explainListenFailure(error, address);
  }
}

export function explainListenFailure(error: unknown, { host, port }: ListenAddress): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return new StartupError(
        `Port ${port} is already in use. Stop the program that holds it, or set PORT to a free one.`,
      );
    case 'EACCES':
      return new StartupError(
        `This user may not listen on port ${port}. Set PORT to 1024 or above.`,
      );
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new StartupError(
        `${host} is not an address of this machine. Correct the HOST setting.`,
      );
    default:
      return error;
  }
}
