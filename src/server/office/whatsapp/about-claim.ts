import { messageOnClaim } from "#domain/whatsapp/order-messages.ts";
import { presentClaim } from "#server/orders/claims/present.ts";
import { orderPath } from "#server/orders/views/present.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readClaim } from "../claims/read.ts";
import { chatWith } from "./chat.ts";

export async function messageAboutClaim(services: Services, id: number): Promise<string> {
  const claim = await readClaim(services.db, id);
  const { buyer, language, reference } = claim.order;
  const { summary, outcome, answer, voucher } = presentClaim(claim, language);
  const url = services.config.publicUrl + (voucher?.url ?? orderPath(claim.order));
  return messageOnClaim(await chatWith(services, buyer), {
    ...{ language, reference, url, summary },
    outcome: answer ? outcome : undefined,
  });
}
