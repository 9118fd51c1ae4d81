import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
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

/** A different free loopback port for each name. */
export async function freePorts<Name extends string>(
  names: readonly Name[],
): Promise<Record<Name, number>> {
  const servers = await Promise.all(names.map(() => occupy({ host: '127.0.0.1', port: 0 })));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map(release));
  return Object.fromEntries(names.map((name, index) => [name, ports[index]])) as Record<
    Name,
    number
  >;
}

export async function freePort(): Promise<number> {
  return (await freePorts(['port'])).port;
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
