import type { Payform } from "#contract/payments.ts";
import { formatTotal } from "#domain/money/money.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import { isGatewayKind } from "#domain/orders/payment-kinds.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { simulatorPage } from "#server/gateways/simulation/simulation.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type OfferedForm, offeredForms } from "#server/terms/payment-forms/forms.ts";
import { paymentMessages } from "#server/terms/payment-forms/messages.ts";
import type { OrderRow } from "../records/tables.ts";
import { qrImage } from "../transfers/qr-image.ts";
import { transferInfo } from "../transfers/transfer-info.ts";
import { orderPath } from "../views/present.ts";
import { isOpen, openCharge } from "./open.ts";
import type { ChargeRow } from "./tables.ts";

function aboutOrder({
  id,
  reference,
  total,
  currency,
}: OrderRow): Omit<Payform, "type" | "data" | "message"> {
  return {
    transaction: { id, reference },
    total,
    totalFormatted: formatTotal(total, currency),
    currency: currency.short_name,
  };
}

/** How to pay with what there already is. Null when a gateway would have to be asked first. */
export async function nextStep(
  services: Services,
  order: OrderRow,
  form: OfferedForm | undefined,
  charge: ChargeRow | undefined,
  language: Language,
): Promise<Payform | null> {
  const about = aboutOrder(order);
  if (balanceDue(order) === 0 || form?.kind === "cash") {
    return { type: "none", ...about, data: null, message: paymentMessages.placed[language] };
  }
  if (form?.kind === "transfer") {
    const data = { info: await transferInfo(services, order, form, language) };
    return { type: "info", ...about, data, message: paymentMessages.followInstructions[language] };
  }
  if (!form || !isGatewayKind(form.kind) || !isOpen(charge, order)) return null;

  if ("url" in charge.next) {
    const message = paymentMessages.leavingFor(inLanguage(form.name, language))[language];
    return { type: "redirect", ...about, data: charge.next, message };
  }
  const simulator = form.settings.simulated && simulatorPage(services.config, form.kind, charge.gatewayId);
  const data = {
    qr_image: await qrImage(charge.next.qr),
    url: charge.next.appUrl,
    simulator_url: simulator ? `${simulator}?back=${encodeURIComponent(orderPath(order))}` : undefined,
  };
  return { type: "qr", ...about, data, message: paymentMessages.scan[language] };
}

/**
 * The answer to placing or retrying an order. It runs after the order is stored, since it may call a gateway.
 * If that fails, the buyer is sent to the order's own page, where they can retry or choose another form.
 */
export async function startPayment(
  services: Services,
  order: OrderRow,
  language: Language,
): Promise<Payform> {
  const forms = offeredForms(services, await currentTerms(services));
  const form = forms.find(({ id }) => id === order.paymentFormId);
  const charge =
    form?.gateway && balanceDue(order) > 0 ? await openCharge(services, order, form.gateway) : undefined;
  return (
    (await nextStep(services, order, form, charge, language)) ?? {
      type: "redirect",
      ...aboutOrder(order),
      data: { url: services.config.publicUrl + orderPath(order) },
      message: paymentMessages.gatewayDown(inLanguage(order.paymentFormName, language))[language],
    }
  );
}
