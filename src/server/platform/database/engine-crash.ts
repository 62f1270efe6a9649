import type { PGlite } from "@electric-sql/pglite";
import { diskFullError } from "../disk-full.ts";
import { OperatorError } from "../operator-error.ts";

/** The calls that PGlite makes around each query, which its types leave out. */
type Engine = Record<
  "_PostgresMainLoopOnce" | "_PostgresSendReadyForQueryIfNecessary" | "stackSave" | "stackRestore",
  () => void
>;

/** The status with which the engine unwinds after an ordinary error in a query. */
const QUERY_FAILED = 100;

export interface CrashWatch {
  /** For PGlite's option of that name. */
  onStderr(line: string): boolean;
  /** What the engine last gave as its reason for giving up. */
  lastWords(): string | undefined;
  watch(client: PGlite, onCrash: (error: OperatorError) => void): void;
}

function isCrash(thrown: unknown): boolean {
  const { name, status } = Object(thrown);
  return name === "RuntimeError" || (name === "ExitStatus" && status !== QUERY_FAILED);
}

/**
 * PostgreSQL aborts when it cannot write its log, as on a full disk. PGlite swallows that and calls the dead
 * engine in a loop for ever. This fails that query and every later one instead, and runs no more of the engine,
 * so its files are as after a power cut and the next start recovers them.
 */
export function createCrashWatch(): CrashWatch {
  let lastWords: string | undefined;

  function explain(thrown: unknown): OperatorError {
    const reason = lastWords ?? String(thrown);
    return new OperatorError(
      `The embedded database stopped: ${reason}. What it had saved is safe. Mend that and start Jabita again.`,
      { cause: /No space left|Quota exceeded/i.test(reason) ? diskFullError(reason) : undefined },
    );
  }

  return {
    onStderr(line) {
      lastWords = /\b(?:PANIC|FATAL): +(.+)/.exec(line)?.[1] ?? lastWords;
      return false;
    },
    lastWords: () => lastWords,
    watch(client, onCrash) {
      const engine = client.Module as unknown as Engine;
      const runQuery = engine._PostgresMainLoopOnce;
      engine._PostgresMainLoopOnce = () => {
        try {
          runQuery();
        } catch (thrown) {
          if (!isCrash(thrown)) throw thrown;
          const error = explain(thrown);
          const fail = (): never => {
            throw error;
          };
          // PGlite calls these outside its `try`, so an error from them reaches the query.
          Object.assign(engine, {
            stackSave: fail,
            stackRestore: fail,
            _PostgresSendReadyForQueryIfNecessary: fail,
          });
          onCrash(error);
          fail();
        }
      };
    },
  };
}
