import type { ServiceName } from '@foothold/contracts';
import { cannotConnect, SurvivingClient, type Migration } from '@foothold/service-kit';
import type { Client } from 'pg';
import { DataSource } from 'typeorm';
import type { StopList } from '../../launcher/stop-list';

export type DatabaseUrls = Record<ServiceName, string>;

const connectionTimeoutMillis = 10_000;

// Whatever the server's own defaults: values are written one way, and long copies may finish.
const options = [
  'timezone=UTC',
  'datestyle=ISO',
  'intervalstyle=postgres',
  'extra_float_digits=3',
  'statement_timeout=0',
  'idle_in_transaction_session_timeout=0',
]
  .map((setting) => `-c ${setting}`)
  .join(' ');

function refuse(error: unknown): never {
  throw cannotConnect('the database', error);
}

export async function connect(url: string, stops: StopList): Promise<Client> {
  const client = new SurvivingClient({ connectionString: url, options, connectionTimeoutMillis });
  await client.connect().catch(refuse);
  stops.add(() => client.end());
  return client;
}

/** One service's schema, as it is: nothing is migrated. */
export async function connectToSchema(
  {
    service,
    url,
    migrations = [],
  }: { service: ServiceName; url: string; migrations?: Migration[] },
  stops: StopList,
): Promise<DataSource> {
  const db = new DataSource({
    type: 'postgres',
    url,
    schema: service,
    migrations,
    connectTimeoutMS: connectionTimeoutMillis,
    installExtensions: false,
    extra: { Client: SurvivingClient, options: `${options} -c search_path=${service}` },
  });
  await db.initialize().catch(refuse);
  stops.add(() => db.destroy());
  return db;
}
