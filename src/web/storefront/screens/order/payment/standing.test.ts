import { expect, test } from "vitest";
import type { OrderPayment } from "#contract/payments.ts";
import type { OrderState } from "#domain/orders/order-states.ts";
import { paymentStanding } from "./standing.ts";
import { PAYMENT_TEXTS } from "./texts.ts";

const UNRECORDED =
  "La tienda aún no tiene anotado el pago de 4 CUP. Si ya lo pagaste, no pagues otra vez. Si no, ponte de acuerdo con la tienda.";

test.each<[OrderState, OrderPayment["status"], { paid?: number; due?: number; refundDue?: number }, string]>([
  ["pending", "waiting", { due: 4 }, "Tu pedido está reservado. Falta el pago."],
  ["pending", "waiting", { paid: 6, due: 4 }, "Tu pedido está reservado. Falta el pago. Ya recibimos 6 CUP."],
  ["out_for_delivery", "waiting", { due: 4 }, "Falta el pago."],
  ["preparing", "failed", { due: 4 }, "El pago no se completó. Reintenta o paga de otra forma."],
  ["out_for_delivery", "on_delivery", { due: 4 }, "Se paga al recibir el pedido."],
  ["preparing", "paid", { paid: 6 }, "Pago recibido. ¡Gracias! Aquí verás cómo avanza el pedido."],
  ["pending", "paid", {}, "No hay nada que pagar. Aquí verás cómo avanza el pedido."],
  ["delivered", "paid", { paid: 6 }, "Pago recibido. ¡Gracias!"],
  ["delivered", "on_delivery", { due: 4 }, UNRECORDED],
  ["delivered", "on_delivery", { paid: 6, due: 4 }, `${UNRECORDED} Ya recibimos 6 CUP.`],
  [
    "cancelled",
    "cancelled",
    { paid: 6, refundDue: 6 },
    "El pedido se canceló: no hay nada que pagar. La tienda te devolverá 6 CUP.",
  ],
])("an order that is %s, with its payment %s and %j", (code, status, amounts, text) => {
  const { paid = 0, due = 0, refundDue = 0 } = amounts;
  const payment = {
    status,
    paid,
    due,
    refundDue,
    paidFormatted: `${paid} CUP`,
    dueFormatted: `${due} CUP`,
    refundDueFormatted: `${refundDue} CUP`,
  };
  expect(paymentStanding({ status: { code }, is_expired: false }, payment, PAYMENT_TEXTS.es).text).toBe(text);
});
