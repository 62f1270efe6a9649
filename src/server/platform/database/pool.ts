import pg from "pg";
import type { Log } from "../log.ts";
import { Outage, rootCause } from "../outage.ts";

const CONNECT_MS = 10_000;
/** Work that has had no answer for this long makes the pool ask whether the server is there at all. */
const PATIENCE_MS = 2000;
const PROBE_MS = 5000;

/** So that the server notices a machine that vanished, and frees its locks, within a minute and not two hours. */
const KEEP_ALIVE =
  "set tcp_keepalives_idle = 20; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3";

type ConnectCallback = (
  error: Error | undefined,
  client: pg.PoolClient | undefined,
  done: () => void,
) => void;

/** Any answer will do, even a refusal: only silence makes requests hang. */
async function isSilent(connectionString: string): Promise<boolean> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: PROBE_MS }).on("error", () => {});
  try {
    await client.connect();
    void client.end();
    return false;
  } catch (error) {
    return rootCause(error) === "timeout expired";
  }
}

/**
 * A pool that outlives its server. While that is down or silent, work fails at once with an `Outage`.
 * A time limit on queries would not do: an import or a wait for a lock may rightly be long.
 */
export class SteadyPool extends pg.Pool {
  readonly #open = new Set<pg.PoolClient>();
  readonly #inUse = new Set<pg.PoolClient>();
  #answeredAt = 0;
  #isServerSilent = false;

  constructor(connectionString: string, log: Log) {
    super({
      connectionString,
      connectionTimeoutMillis: CONNECT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      onConnect: async (client) => void (await client.query(KEEP_ALIVE)),
    });
    // A dropped connection is an "error" event, which would end the process if nobody listened.
    this.on("error", (error) => log.warn({ cause: error.message }, "lost an idle connection to PostgreSQL"));
    this.on("connect", (client) => {
      this.#open.add(client);
      client.on("error", () => setImmediate(() => this.#reclaim(client)));
    });
    this.on("remove", (client) => this.#open.delete(client));
    this.on("acquire", (client) => this.#inUse.add(client));
    this.on("release", (error, client) => {
      this.#inUse.delete(client);
      if (!error) this.#answeredAt = performance.now();
    });
    this.#watch(connectionString);
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: ConnectCallback): void;
  override connect(callback?: ConnectCallback): Promise<pg.PoolClient> | undefined {
    const connected = (this.#isServerSilent ? Promise.reject("it is silent") : super.connect()).catch(
      (error) => {
        throw new Outage(`Cannot use the PostgreSQL server that DATABASE_URL names: ${rootCause(error)}.`);
      },
    );
    if (!callback) return connected;
    connected.then(
      (client) => callback(undefined, client, client.release),
      (error) => callback(error, undefined, () => {}),
    );
  }

  /** Drizzle never gives back a connection that breaks at `begin`. Ten of those would empty the pool for good. */
  #reclaim(client: pg.PoolClient): void {
    if (!this.#inUse.has(client)) return;
    client.release(true);
    client.release = () => {};
  }

  #watch(connectionString: string): void {
    const since = performance.now();
    const look = async (): Promise<void> => {
      if (this.ended) return;
      const isStalled = (): boolean => this.totalCount > this.idleCount && this.#answeredAt < since;
      if (this.#isServerSilent) this.#isServerSilent = await isSilent(connectionString);
      else if (isStalled() && (await isSilent(connectionString)) && isStalled()) {
        this.#isServerSilent = true;
        for (const client of this.#open) client.connection.stream.destroy();
      }
      this.#watch(connectionString);
    };
    setTimeout(look, PATIENCE_MS).unref();
  }
}
