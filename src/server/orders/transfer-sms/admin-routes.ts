import { matchSms } from "#contract/admin/transfer-sms.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { matchTransfer } from "./match.ts";
import { readSms } from "./read-sms.ts";

const REFUSALS = {
  unreadable: {
    es: "No encontramos el importe y el número de transacción. Pega el SMS de la transferencia completo.",
    en: "We could not find the amount and the transaction number. Paste the transfer's whole SMS.",
  },
  several: {
    es: "Aquí hay más de una transferencia. Pega los mensajes de uno en uno.",
    en: "There is more than one transfer here. Paste the messages one at a time.",
  },
};

export function transferSmsAdminRoutes(api: Api, { db }: Services): void {
  api.openapi(matchSms, async (c) => {
    const sms = readSms(c.req.valid("json").text);
    if (typeof sms === "string") throw fieldRefusal("text", REFUSALS[sms]);
    const terms = await currentTerms({ db });
    return c.json({ data: await matchTransfer(db, terms, sms, c.var.visitor.language) }, 200);
  });
}
