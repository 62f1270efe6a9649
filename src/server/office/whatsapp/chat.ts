import { isMobile } from "#domain/cuba/phone.ts";
import type { Chat } from "#domain/whatsapp/order-messages.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";

const NO_MOBILE = {
  es: "No tenemos un móvil de esa persona, así que no se le puede escribir por WhatsApp.",
  en: "We have no mobile for that person, so WhatsApp cannot reach them.",
};

export async function chatWith(services: Services, person: Chat["person"] | null): Promise<Chat> {
  if (!person || !isMobile(person.phone)) throw new Refusal(404, NO_MOBILE);
  return { person, store: (await currentTerms(services)).settings.name };
}
