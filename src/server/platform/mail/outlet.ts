import type { Services } from "../services/services.ts";
import { writeMailFile } from "./mail-files.ts";
import type { SendError } from "./retries.ts";
import { openSmtpPool } from "./smtp-thread.ts";
import type { Letter, Results } from "./smtp-worker.ts";
import type { Mail } from "./tables.ts";
import { connectionsTo, type MailServer, TIMEOUTS } from "./transport.ts";

export interface Outgoing extends Letter {
  mail: Mail;
}

/** Where a delivery puts its mail: connections to a server, which are reused, or else files. */
export interface Outlet {
  server: MailServer | null;
  /** Begins no mail after `cutOff`. */
  send(batch: Outgoing[], cutOff: AbortSignal): Promise<Results>;
  close(): void;
}

/** Fewer are not worth another connection. */
const MAILS_PER_CONNECTION = 10;

/** Urgent mail comes first. A person's mails on one topic share a sequence, so that they arrive in order. */
function sequencesOf(batch: Outgoing[]): Letter[][] {
  const sequences = new Map<string, Letter[]>();
  const urgentFirst = batch.toSorted((a, b) => Number(!a.mail.isUrgent) - Number(!b.mail.isUrgent));
  for (const { id, message, mail } of urgentFirst) {
    const key = `${mail.to} ${mail.topic ?? id}`;
    sequences.set(key, [...(sequences.get(key) ?? []), { id, message }]);
  }
  return [...sequences.values()];
}

async function writeFiles(services: Services, batch: Outgoing[], cutOff: AbortSignal): Promise<Results> {
  const results: Results = new Map();
  for (const { id, message } of batch) {
    if (cutOff.aborted) break;
    results.set(
      id,
      await writeMailFile(services, message).then(
        () => null,
        (error: SendError) => error,
      ),
    );
  }
  return results;
}

export function openOutlet(services: Services, server: MailServer | null, most: number): Outlet {
  if (!server) return { server, send: (batch, cutOff) => writeFiles(services, batch, cutOff), close() {} };
  const maxConnections = Math.min(most, connectionsTo(server));
  // One more try is for a connection that the server closed between two mails. The queue makes the others.
  const pool = openSmtpPool({ ...TIMEOUTS, ...server, pool: true, maxConnections, maxRequeues: 1 });
  return {
    server,
    send(batch, cutOff) {
      const connections = Math.min(maxConnections, Math.ceil(batch.length / MAILS_PER_CONNECTION));
      return pool.send(sequencesOf(batch), connections, cutOff);
    },
    close: pool.close,
  };
}
