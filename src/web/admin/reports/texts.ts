import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  period: {
    label: "Período",
    today: "Hoy",
    thisMonth: "Este mes",
    lastMonth: "Mes pasado",
    thisYear: "Este año",
    earlier: "Mes anterior",
    later: "Mes siguiente",
    others: "Otras fechas",
    from: "Desde",
    to: "Hasta",
    show: "Ver el informe",
    months: "Enero Febrero Marzo Abril Mayo Junio Julio Agosto Septiembre Octubre Noviembre Diciembre".split(
      " ",
    ),
    month: (name: string, year: string): string => `${name} de ${year}`,
    range: (from: string, to: string): string => `Del ${from} al ${to}`,
    currency: "Moneda del informe",
    inCurrency: (code: string): string => `En ${code}`,
    atDayRates: "A la tasa de cada día",
  },
  orders: (count: number): string => (count === 1 ? "1 pedido" : `${count} pedidos`),
  units: (count: number): string => (count === 1 ? "1 unidad" : `${count} unidades`),
  sales: "Ventas",
  goods: "Productos",
  delivery: "Envíos",
  waived: "Devoluciones y rebajas",
  unpaid: "De eso, falta por cobrar",
  margin: "Ganancia",
  costed: "Productos con costo anotado",
  cost: "Costo",
  spoiled: "Devuelto que no volvió a la venta",
  spoiledUncosted: (count: number): string =>
    count === 1
      ? "1 devolución no volvió a la venta y no tenía costo anotado. Esa pérdida no está restada de la ganancia."
      : `${count} devoluciones no volvieron a la venta y no tenían costo anotado. Esa pérdida no está restada de la ganancia.`,
  marginOf: (percent: string): string => `${percent} de lo vendido con costo`,
  uncosted: "Sin costo anotado",
  uncostedNote: (amount: string): string =>
    `Vendiste ${amount} en productos sin costo anotado. Cuentan en las ventas, pero no en la ganancia. El costo que anotes vale para las próximas ventas.`,
  noCosts: "Anota lo que te cuesta cada producto y aquí verás cuánto ganas en tus próximas ventas.",
  fixCosts: "Ver los productos sin costo",
  unrated: (orders: string, amount: string): string =>
    `Aquí no se cuenta lo vendido cuando la tienda no tenía anotada la tasa del CUP: ${orders}, por ${amount}.`,
  note: "Cuentan los pedidos no cancelados, con sus descuentos, cada uno en el día en que se hizo y a la tasa de ese día.",
  emptyTitle: "No hay ventas en estas fechas",
  empty: "Aquí verás cuánto vendes, de qué productos y por qué canal.",
  day: {
    title: "Ventas por día",
    name: "Día",
    best: (day: string, total: string): string => `Mejor día: ${day}, con ${total}`,
  },
  month: {
    title: "Ventas por mes",
    name: "Mes",
    best: (month: string, total: string): string => `Mejor mes: ${month}, con ${total}`,
  },
  figures: "Ver las cifras",
  orderCount: "Pedidos",
  byChannel: "Por canal",
  byCategory: "Por categoría",
  bySubcategory: "Por subcategoría",
  byProduct: "Por producto",
  goodsNote: (amount: string): string => `En total ${amount}, sin envíos y antes de devoluciones y rebajas.`,
  received: {
    title: "Dinero recibido",
    none: "No entró ni salió dinero en estas fechas.",
    detail: (taken: string, refunded: string): string => `Cobraste ${taken} y devolviste ${refunded}`,
    note: "Lo que entró en estas fechas, sea del pedido que sea, menos el vuelto y lo devuelto.",
  },
  losses: {
    title: "Mermas",
    note: "Lo que restaste como merma o pérdida en estas fechas. No está restado de la ganancia.",
    uncosted: (count: number): string =>
      `No incluye ${count === 1 ? "1 merma" : `${count} mermas`} sin costo anotado.`,
  },
  stock: {
    title: "Valor del inventario hoy",
    none: "No tienes existencias contadas.",
    atPrice: "A precio de venta",
    atCost: "Al costo",
    uncosted: (count: number, amount: string): string =>
      `«Al costo» no incluye ${count === 1 ? "1 producto" : `${count} productos`} sin costo anotado: ${amount} a precio de venta.`,
    reserved: "Además, apartado para pedidos sin entregar",
    note: "Un combo cuenta en sus partes. No cuentan los productos archivados ni aquellos a los que no les llevas la cuenta. Lo apartado ya cuenta como vendido.",
  },
  files: {
    title: "Para el contador",
    intro:
      "Una fila por cada producto vendido y por cada cobro, con su valor en CUP. Sin datos de tus clientes.",
    accounts: "Descargar Excel",
    lines: "Ventas en CSV",
    payments: "Cobros en CSV",
    tooLong:
      "Estas fechas tienen demasiadas ventas para un archivo. Elige menos días y descárgalas por partes.",
  },
};

const en: typeof es = {
  period: {
    label: "Period",
    today: "Today",
    thisMonth: "This month",
    lastMonth: "Last month",
    thisYear: "This year",
    earlier: "Previous month",
    later: "Next month",
    others: "Other dates",
    from: "From",
    to: "To",
    show: "Show the report",
    months: "January February March April May June July August September October November December".split(
      " ",
    ),
    month: (name, year) => `${name} ${year}`,
    range: (from, to) => `From ${from} to ${to}`,
    currency: "The report's currency",
    inCurrency: (code) => `In ${code}`,
    atDayRates: "At each day's rate",
  },
  orders: (count) => (count === 1 ? "1 order" : `${count} orders`),
  units: (count) => (count === 1 ? "1 unit" : `${count} units`),
  sales: "Sales",
  goods: "Goods",
  delivery: "Delivery",
  waived: "Refunds and waivers",
  unpaid: "Of that, still to collect",
  margin: "Margin",
  costed: "Goods with a recorded cost",
  cost: "Cost",
  spoiled: "Returned and not put back on sale",
  spoiledUncosted: (count) =>
    `${count === 1 ? "1 return was" : `${count} returns were`} not put back on sale and had no recorded cost. That loss is not taken off the margin.`,
  marginOf: (percent) => `${percent} of the sales that have a cost`,
  uncosted: "With no cost",
  uncostedNote: (amount) =>
    `You sold ${amount} of products with no recorded cost. They count in the sales, but not in the margin. A cost that you enter counts for later sales.`,
  noCosts: "Enter what each product costs you, and you will see here what you earn on later sales.",
  fixCosts: "See the products with no cost",
  unrated: (orders, amount) =>
    `This leaves out what was sold while the store had no CUP rate on record: ${orders}, for ${amount}.`,
  note: "Every order that is not cancelled counts, after discounts, on the day it was placed and at that day's rate.",
  emptyTitle: "No sales on these dates",
  empty: "Here you will see how much you sell, of which products, and through which channel.",
  day: { title: "Sales by day", name: "Day", best: (day, total) => `Best day: ${day}, with ${total}` },
  month: {
    title: "Sales by month",
    name: "Month",
    best: (month, total) => `Best month: ${month}, with ${total}`,
  },
  figures: "See the figures",
  orderCount: "Orders",
  byChannel: "By channel",
  byCategory: "By category",
  bySubcategory: "By subcategory",
  byProduct: "By product",
  goodsNote: (amount) => `${amount} in all, without delivery and before refunds and waivers.`,
  received: {
    title: "Money received",
    none: "No money came in or went back on these dates.",
    detail: (taken, refunded) => `You took ${taken} and refunded ${refunded}`,
    note: "What came in on these dates, for any order, less change and refunds.",
  },
  losses: {
    title: "Stock losses",
    note: "What you removed as waste or loss on these dates. It is not taken off the margin.",
    uncosted: (count) =>
      `This leaves out ${count === 1 ? "1 loss" : `${count} losses`} with no recorded cost.`,
  },
  stock: {
    title: "The stock's value today",
    none: "You have no counted stock.",
    atPrice: "At selling price",
    atCost: "At cost",
    uncosted: (count, amount) =>
      `“At cost” leaves out ${count === 1 ? "1 product" : `${count} products`} with no recorded cost: ${amount} at selling price.`,
    reserved: "Also, set aside for orders not yet delivered",
    note: "A combo counts in its parts. Archived products and those that you do not count are left out. What is set aside already counts as sold.",
  },
  files: {
    title: "For the accountant",
    intro: "A row for each product sold and each payment, with its value in CUP. Nothing about your buyers.",
    accounts: "Download Excel",
    lines: "Sales as CSV",
    payments: "Payments as CSV",
    tooLong: "These dates have too many sales for one file. Choose fewer days and download them in parts.",
  },
};

export function useReportTexts(): typeof es {
  return { es, en }[useLanguage()];
}
