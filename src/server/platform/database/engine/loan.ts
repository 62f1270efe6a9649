import type pg from "pg";

const WRITE = /\b(?:insert into|update|delete from) +"?(\w+)/gi;
const READ = /^\s*(select|with)\b/i;

/** With these, a name finds a temporary copy first, and a statement that would write or lock fails. */
const ENTER = "savepoint lent; set local transaction_read_only = on; set local search_path = pg_temp, public";
const LEAVE = "rollback to lent; release lent";

/**
 * Runs others' reads between the statements of a long transaction. Nothing else can commit meanwhile, so a read
 * gets the last committed state, as long as it keeps off what the transaction has written.
 */
export class Loan {
  readonly #client: pg.Client;
  readonly #statements: string[];
  readonly #copied = new Set<string>();
  readonly #written = new Set<string>();

  /** `statements` grows with those that the transaction sends. */
  constructor(client: pg.Client, statements: string[]) {
    this.#client = client;
    this.#statements = statements;
  }

  /** Readers get this table as it is now, whatever the transaction then writes in it. */
  async copy(table: string): Promise<void> {
    if (this.#writtenTables().has(table)) throw new Error(`Too late to copy ${table}: it has been written.`);
    await this.#client.query(`set local search_path = public, pg_temp;
      create temporary table ${table} on commit drop as table public.${table};
      alter table pg_temp.${table} add primary key (id)`);
    this.#copied.add(table);
  }

  /** Undefined if the statement must wait for the transaction's end. */
  read(query: pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> | undefined {
    if (!READ.test(query.text)) return undefined;
    const written = this.#writtenTables();
    const isBarred = (word: string): boolean => written.has(word) && !this.#copied.has(word);
    if (query.text.split(/\W+/).some(isBarred)) return undefined;
    const client = this.#client;
    // Sent together, so that none of the transaction's own statements comes between them.
    const steps = [client.query(ENTER), client.query(query, values), client.query(LEAVE)] as const;
    return Promise.all(steps).then(([, result]) => result);
  }

  #writtenTables(): Set<string> {
    for (const statement of this.#statements.splice(0))
      for (const [, table = ""] of statement.matchAll(WRITE)) this.#written.add(table);
    return this.#written;
  }
}
