import { DrizzleQueryError } from "drizzle-orm";
import { OperatorError } from "#server/platform/operator-error.ts";
import { errorCode } from "./system-errors.ts";

/** Where a command prints: this process's streams, or those of the process that sent it. */
export interface Terminal {
  out(text: string): void;
  err(text: string): void;
}

let outputFailure: Error | undefined;
const writes = new Set<Promise<void>>();

function writeTo(stream: NodeJS.WriteStream): (text: string) => void {
  // Each write's callback gets its error. Without a listener it would also end the process.
  stream.on("error", () => {});
  return (text) => {
    const write: Promise<void> = new Promise<void>((done) =>
      stream.write(text, (error) => {
        if (stream === process.stdout) outputFailure ??= error ?? undefined;
        done();
      }),
    ).then(() => void writes.delete(write));
    writes.add(write);
  };
}

export const terminal: Terminal = { out: writeTo(process.stdout), err: writeTo(process.stderr) };

/** Only a bug gets a stack trace. */
export function describeFailure(error: unknown): string {
  // Drizzle's own message lists the query's parameters, which may be personal data.
  if (error instanceof DrizzleQueryError) return `The database failed: ${error.cause?.message}.\n`;
  if (!(error instanceof Error)) return `${String(error)}\n`;
  return `${error instanceof OperatorError || "syscall" in error ? error.message : error.stack}\n`;
}

/** Ends the process with the work's exit code, once all its output has left. */
export async function runToExit(work: () => Promise<number>): Promise<never> {
  const code = await work().catch((error) => {
    terminal.err(describeFailure(error));
    return 1;
  });
  await Promise.all(writes);
  // A reader that has had enough, as `head` does, is no fault. A full disk is.
  if (!outputFailure || errorCode(outputFailure) === "EPIPE") process.exit(code);
  terminal.err(`Cannot write the output: ${outputFailure.message}\n`);
  await Promise.all(writes);
  process.exit(1);
}
