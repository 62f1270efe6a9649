import { ApiError, UNREACHABLE } from "#web/api/client.ts";

const DISK_FULL = 507;

/** Whether a call may pass by being sent again. On a full disk, that would only spend data and hide the cause. */
export function isConnectionFault(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  return error.status === UNREACHABLE || (error.status > 500 && error.status !== DISK_FULL);
}

/** For a call that is safe to repeat. It is tried again after each of these waits, in milliseconds. */
export async function persistently<Reply>(
  call: () => Promise<Reply>,
  waits: number[],
  signal?: AbortSignal,
): Promise<Reply> {
  for (const wait of waits) {
    try {
      return await call();
    } catch (error) {
      if (!isConnectionFault(error) || signal?.aborted) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  return call();
}
