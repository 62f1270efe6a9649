import { getSystemErrorMap } from "node:util";
import { OperatorError } from "#server/platform/operator-error.ts";

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Turns a failed system call into "<attempt>: permission denied." Any other error is a bug, and passes on. */
export function failWith(attempt: string): (error: unknown) => never {
  return (error) => {
    const known = [...getSystemErrorMap().values()].find(([code]) => code === errorCode(error));
    throw known ? new OperatorError(`${attempt}: ${known[1]}.`) : error;
  };
}
