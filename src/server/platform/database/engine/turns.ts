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
    if (query.text !== "begin") return answer;
    // If the engine is dead, the next statement says so.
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

interface Waiter {
  /** True if it keeps the connection. */
  go(): boolean;
  /** For a single statement. True if the loan took it. */
  borrow?(loan: Loan): boolean;
}

/** Shares the engine's one connection, in order of arrival. Drizzle takes a class with "Pool" in its name for one. */
export class TurnPool {
  readonly client: pg.Client;
  holder: Turn | undefined;
  /** Turns are used again, since `prepared` writes its statements once for each. */
  readonly spare: Turn[] = [];
  #waiting: Waiter[] = [];

  constructor(client: pg.Client) {
    this.client = client;
  }

  connect(): Promise<Turn> {
    return new Promise((give) => {
      this.#join({
        go: () => {
          this.holder = this.spare.pop() ?? new Turn(this);
          give(this.holder);
          return true;
        },
      });
    });
  }

  query(query: Query, values?: unknown[]): Result {
    return new Promise((answer) => {
      const go = (): boolean => {
        answer(this.client.query(query, values));
        return false;
      };
      const borrow = (loan: Loan): boolean => {
        const borrowed = loan.read(query, values);
        // Whatever the fault, it may be the loan's, so the statement takes an ordinary turn.
        borrowed?.then(answer, () => this.#join({ go }));
        return borrowed !== undefined;
      };
      this.#join({ go, borrow });
    });
  }

  /** Resolves once all who came before have had their turn. */
  async drain(): Promise<void> {
    (await this.connect()).release();
  }

  passOn(): void {
    this.holder = undefined;
    while (this.#waiting.shift()?.go() === false);
  }

  offerLoan(): void {
    const loan = this.holder?.loan;
    if (loan) this.#waiting = this.#waiting.filter((waiter) => !waiter.borrow?.(loan));
  }

  #join(waiter: Waiter): void {
    if (!this.holder) waiter.go();
    else if (!this.holder.loan || !waiter.borrow?.(this.holder.loan)) this.#waiting.push(waiter);
  }
}
