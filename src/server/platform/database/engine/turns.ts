import type pg from "pg";
import { Loan } from "./loan.ts";

type Query = pg.QueryConfig;
type Result = Promise<pg.QueryResult>;

/** A transaction's hold on the connection, in the shape that Drizzle expects of a pool's client. */
export class Turn {
  /** Set while the transaction lets others' reads in. */
  loan: Loan | undefined;
  readonly #pool: TurnPool;
  #statements: string[] = [];

  constructor(pool: TurnPool) {
    this.#pool = pool;
  }

  /** The engine takes statements in order, so nobody waits for the answer to `begin`, nor for another's `commit`. */
  async query(query: Query, values?: unknown[]): Result {
    const { client, holder } = this.#pool;
    if (holder !== this) {
      // Drizzle sends this after a commit that failed, which has ended the transaction already.
      if (query.text === "rollback") return NO_ROWS;
      throw new Error("The transaction has ended.");
    }
    const answer = client.query(query, values);
    this.#statements.push(query.text);
    if (query.text === "commit" || query.text === "rollback") this.#pool.passOn();
    if (!query.text.startsWith("begin")) return answer;
    // If the engine is dead, the next statement says so. Drizzle would never give back a turn that failed here.
    answer.catch(() => {});
    return NO_ROWS;
  }

  async lend(copied: string[]): Promise<void> {
    this.loan ??= new Loan(this.#pool.client, this.#statements);
    this.#pool.offerLoan();
    for (const table of copied) await this.loan.copy(table);
  }

  release(): void {
    if (this.#pool.holder === this) this.#pool.passOn();
    this.loan = undefined;
    this.#statements = [];
    this.#pool.spare.push(this);
  }
}

const NO_ROWS: pg.QueryResult = { command: "", rowCount: 0, oid: 0, fields: [], rows: [] };

/** One that is not part of a transaction. */
interface Single {
  send(): void;
  /** True if the loan took it. */
  borrow?(loan: Loan): boolean;
}

/**
 * Shares the engine's one connection. Transactions take turns, and single statements go between any two, so that
 * a page waits for one buyer and not for all. Drizzle takes a class with "Pool" in its name for one.
 */
export class TurnPool {
  readonly client: pg.Client;
  holder: Turn | undefined;
  /** Turns are used again, since `prepared` writes its statements once for each. */
  readonly spare: Turn[] = [];
  readonly #transactions: ((turn: Turn) => void)[] = [];
  #singles: Single[] = [];

  constructor(client: pg.Client) {
    this.client = client;
  }

  connect(): Promise<Turn> {
    return new Promise((give) => {
      this.#transactions.push(give);
      if (!this.holder) this.passOn();
    });
  }

  query(query: Query, values?: unknown[]): Result {
    return new Promise((answer) => {
      const send = (): void => answer(this.client.query(query, values));
      const borrow = (loan: Loan): boolean => {
        const borrowed = loan.read(query, values);
        // Whatever the fault, it may be the loan's, so the statement is sent again after the transaction.
        borrowed?.then(answer, () => this.#join({ send }));
        return borrowed !== undefined;
      };
      this.#join({ send, borrow });
    });
  }

  /** Resolves once all who came before have had their turn. */
  async drain(): Promise<void> {
    (await this.connect()).release();
  }

  passOn(): void {
    for (const single of this.#singles.splice(0)) single.send();
    const give = this.#transactions.shift();
    this.holder = give && (this.spare.pop() ?? new Turn(this));
    if (this.holder) give?.(this.holder);
  }

  offerLoan(): void {
    const loan = this.holder?.loan;
    if (loan) this.#singles = this.#singles.filter((single) => !single.borrow?.(loan));
  }

  #join(single: Single): void {
    if (!this.holder) single.send();
    else if (!this.holder.loan || !single.borrow?.(this.holder.loan)) this.#singles.push(single);
  }
}
