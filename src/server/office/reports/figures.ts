import type { GoodsFigures, OrderFigures } from "#contract/admin/reports.ts";
import { marginOf, type SaleFigures, totalOf } from "#domain/orders/sale-value.ts";

export function presentGoods(figures: SaleFigures): GoodsFigures {
  const { goods, uncosted, cost, spoiled, spoiledUncosted } = figures;
  const { amount, percent } = marginOf(figures);
  return {
    goods,
    uncosted,
    cost,
    spoiled,
    spoiled_uncosted: spoiledUncosted,
    margin: amount,
    margin_percent: percent,
  };
}

export function presentOrders(figures: SaleFigures): OrderFigures {
  const { orders, delivery, waived, waivedCosted } = figures;
  return {
    orders,
    ...presentGoods(figures),
    delivery,
    waived,
    waived_costed: waivedCosted,
    total: totalOf(figures),
  };
}
