import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { parseMail, type ReceivedMail } from "./mailbox.ts";

export interface TestSmtpServer {
  /** With the user and password that it asks for. */
  url: string;
  received: (ReceivedMail & { envelopeTo: string[] })[];
  /** Its answers to the next recipients, such as "451 Try later". When empty, it accepts. */
  refusals: string[];
  /** While true, it takes connections and says nothing. */
  isSilent: boolean;
  /** How many it has taken. */
  connections: number;
  /** Awaited before it takes each mail, to make it slow. */
  beforeTaking?: (mail: ReceivedMail) => unknown;
  close(): Promise<void>;
}

/** A real SMTP server on loopback, until it is closed. */
export async function startSmtpServer(): Promise<TestSmtpServer> {
  const state: TestSmtpServer = {
    url: "",
    received: [],
    refusals: [],
    isSilent: false,
    connections: 0,
    close: () => new Promise((closed) => smtp.close(closed)),
  };
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 100,
    onConnect: (_, greet) => {
      state.connections++;
      if (!state.isSilent) greet();
    },
    onAuth: ({ username, password }, _, done) =>
      username === "tienda" && password === "p@ss" ? done(null, { user: username }) : done(new Error("Who?")),
    onRcptTo: (_address, _session, done) => {
      const refusal = state.refusals.shift();
      done(
        refusal
          ? Object.assign(new Error(refusal.slice(4)), { responseCode: Number.parseInt(refusal, 10) })
          : null,
      );
    },
    onData: async (stream, { envelope }, done) => {
      const envelopeTo = envelope.rcptTo.map(({ address }) => address);
      const mail = await parseMail(await buffer(stream));
      await state.beforeTaking?.(mail);
      state.received.push({ ...mail, envelopeTo });
      done();
    },
  });
  const listener = smtp.listen(0, "127.0.0.1");
  await once(listener, "listening");
  state.url = `smtp://tienda:p%40ss@127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return state;
}
