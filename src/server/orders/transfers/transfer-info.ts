import { type TransferSettings, transferSettings } from "#contract/admin/payment-forms.ts";
import type { PaymentInfo } from "#contract/payments.ts";
import { formatTotal } from "#domain/money/money.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { personToPersonQr } from "#server/gateways/transfermovil/person-to-person.ts";
import type { Services } from "#server/platform/services/services.ts";
import { paymentMessages } from "#server/terms/payment-forms/messages.ts";
import type { PaymentFormRow } from "#server/terms/payment-forms/tables.ts";
import type { OrderRow } from "../records/tables.ts";
import { orderPath } from "../views/present.ts";
import { qrImage } from "./qr-image.ts";

/** Where to send the money, for the page and for the mail. */
export function transferDetails(
  { instructions, card, fields, mobile: international, zelle }: TransferSettings,
  language: Language,
): Pick<PaymentInfo, "instructions" | "fields"> & { qrText: string | null } {
  const mobile = international?.replace("+53", "");
  const destinations = [
    ...(zelle
      ? [
          {
            label: paymentMessages[zelle.address.includes("@") ? "zelleEmail" : "zelleMobile"],
            value: zelle.address,
          },
          { label: paymentMessages.holder, value: zelle.holder },
        ]
      : []),
    ...(card ? [{ label: paymentMessages.card, value: card }] : []),
    ...(mobile ? [{ label: paymentMessages.mobile, value: mobile }] : []),
    ...fields,
  ];
  return {
    instructions: inLanguage(instructions, language),
    fields: destinations.map(({ label, value }) => ({ label: inLanguage(label, language), value })),
    qrText: card && mobile ? personToPersonQr(card, mobile) : null,
  };
}

/** The merchant's instructions of today, so that a card that they have given up is never shown. */
export async function transferInfo(
  services: Services,
  order: OrderRow,
  form: PaymentFormRow,
  language: Language,
): Promise<PaymentInfo> {
  const { settings: store } = await currentTerms(services);
  const settings = transferSettings.parse(form.settings);
  const { instructions, fields, qrText } = transferDetails(settings, language);
  return {
    amount: balanceDue(order),
    amountFormatted: formatTotal(balanceDue(order), order.currency),
    currency: order.currency.short_name,
    description: paymentMessages.order(order.reference)[language],
    merchant: store.name,
    payment_method: inLanguage(form.name, language),
    status: paymentMessages.awaitingPayment[language],
    transaction_id: order.reference,
    url: services.config.publicUrl + orderPath(order),
    instructions,
    email: store.email,
    fields,
    number_label: settings.zelle && paymentMessages.zelleCode[language],
    qr_image: qrText && (await qrImage(qrText)),
    expires_at: order.expiresAt?.toISOString() ?? null,
  };
}
