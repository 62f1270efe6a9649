import { expect, test } from "vitest";
import { startTestStore } from "../../testing/test-store.ts";
import { queueMail } from "./queue-mail.ts";

const store = await startTestStore();

test("a queued mail is written to a file", async () => {
  const action = { label: "Ver", url: `${store.url}/x?a=1` };
  await store.db.transaction((tx) =>
    queueMail(tx, store, {
      to: "ana@example.cu",
      language: "es",
      subject: "Añó",
      paragraphs: ["Hola"],
      action,
    }),
  );
  expect(await store.mailbox("ana@example.cu")).toMatchObject([{ subject: "Añó", links: [action.url] }]);
});
