import { z } from "zod";
import { transferSettings } from "#contract/admin/payment-forms.ts";
import { blankAsMissing } from "#contract/fields.ts";
import { type GatewayKind, isGatewayKind, type PaymentKind } from "#domain/orders/payment-kinds.ts";
import { GATEWAY_CREDENTIALS } from "#domain/orders/payment-setup.ts";
import { GATEWAY_SETTINGS } from "#server/gateways/registry/adapters.ts";
import { invalidInput, Refusal } from "#server/platform/http/refusal.ts";
import { paymentMessages } from "./messages.ts";
import type { PaymentFormRow } from "./tables.ts";

type Settings = PaymentFormRow["settings"];

function checked(schema: z.ZodType<Settings>, settings: Settings): Settings {
  const result = z.object({ settings: schema }).safeParse({ settings });
  if (!result.success) throw invalidInput(result.error);
  return result.data.settings;
}

function gatewaySettings(kind: GatewayKind, typed: Settings, stored: Settings): Settings {
  const filled = Object.entries(typed).filter(([, value]) => blankAsMissing(value) !== undefined);
  if (stored.simulated === true && filled.length === 0) return stored;
  const kept = Object.keys(GATEWAY_CREDENTIALS[kind]).filter(
    (name) => name in typed && blankAsMissing(typed[name]) === undefined,
  );
  const settings = checked(
    GATEWAY_SETTINGS[kind],
    Object.fromEntries([...kept.map((name) => [name, stored[name]]), ...filled]),
  );
  // Otherwise a new address would be a way to read the stored credentials.
  if (kept.length > 0 && settings.base_url !== GATEWAY_SETTINGS[kind].safeParse(stored).data?.base_url) {
    const text = paymentMessages.retypeForNewAddress;
    throw new Refusal(422, text, {
      fields: Object.fromEntries(kept.map((name) => [`settings.${name}`, [text]])),
    });
  }
  return settings;
}

/** What a form is to store, from what was sent and what it had. */
export function nextSettings(kind: PaymentKind, typed: Settings | undefined, stored?: Settings): Settings {
  if (stored && !typed) return stored;
  if (isGatewayKind(kind)) return gatewaySettings(kind, typed ?? {}, stored ?? {});
  if (kind !== "transfer") return {};
  return checked(transferSettings, typed?.zelle ? { ...typed, card: null, mobile: null } : (typed ?? {}));
}
