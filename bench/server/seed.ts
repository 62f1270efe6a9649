export interface Size {
  products: number;
  orders: number;
  /** The orders are spread over so many days up to now. By default, a year. */
  days?: number;
}

export const USUAL: Size = { products: 2_000, orders: 10_000 };
export const LARGE: Size = { products: 20_000, orders: 100_000 };

/** The orders that are still being worked on. */
const OPEN_ORDERS = 100;

const BRANDS =
  "Almendares Baracoa Caney Cubanacán Damují Escambray Guamá Hanabanilla Jagua Mayabe Najasa Nipe Sagua Soroa Toa Turquino Viñales Yumurí Zaza Bayamo Cauto Gibara Moa";
const KINDS = "clásico selecto económico familiar especial criollo premium casero tradicional extra superior";
const NAMES = "Yanet Caridad Osmany Yoandry Dayana Lázaro Maité Reinier Odalys Ernesto Yamila Raúl Idalmis";
const SURNAMES =
  "Pérez Díaz Soto Valdés Hernández Fonseca Quintana Mesa Borges Abreu Cabrera Tamayo Leyva Ochoa Pupo Rojas Suárez";
const MUNICIPALITIES = "Playa Cerro Marianao Boyeros Regla Guanabacoa Cotorro";

/** The lists' lengths are different primes, so their words meet in every combination. */
function wordOf(list: string, number: string): string {
  return `(string_to_array('${list}', ' '))[1 + (${number}) % ${list.split(" ").length}]`;
}

function person(number: string): string {
  return `jsonb_build_object('name', ${wordOf(NAMES, number)}, 'lastName', ${wordOf(SURNAMES, number)},
    'phone', '+535' || (1000000 + ${number}), 'email', 'persona' || (${number}) || '@example.com',
    'address', 'Calle ' || n % 200, 'identifier', null)`;
}

/** Each is one of the demo's products under another brand, kind and price. Some are on sale, low, sold out or uncosted. */
function addProducts(count: number): string {
  const label = `' ' || ${wordOf(BRANDS, "n")} || ' ' || ${wordOf(KINDS, "n")}`;
  return `
    with model as (select *, row_number() over (order by id) - 1 as turn from products)
    insert into products (sku, slug, name, short_description, full_description, category_id, price, sale_price,
      cost, stock, pictures, created_at)
    select 'V-' || n, slug || '-v' || n,
      jsonb_build_object('es', (name->>'es') || ${label}, 'en', (name->>'en') || ${label}),
      short_description, full_description, category_id, price + n * 37 % 400, case when n % 12 = 0 then price - 10 end,
      case when n % 10 > 0 then price * 7 / 10 end,
      case when n % 50 = 0 then 0 when n % 50 = 1 then 2 else 100000 end, pictures, now() - n % 700 * interval '1 day'
    from generate_series((select count(*)::int from model) + 1, ${count}) n
    join model on turn = n / 3 % (select count(*) from model) order by n`;
}

/** Of the added products, a tenth are weighed, three tenths are variants in families of three, and one in 25 is a combo. */
function addGoods(): string[] {
  const n = "substr(sku, 3)::int";
  const where = (rule: string): string => `where case when sku like 'V-%' then ${n} ${rule} end`;
  const part = (before: number): string =>
    `(select jsonb_build_object('productId', id, 'quantity', 2000) from products part where part.sku = 'V-' || substr(products.sku, 3)::int - ${before})`;
  return [
    `update products set unit = 'lb', step = 0.5 ${where("% 10 = 3")}`,
    `update products set family = 'Familia ' || ${n} / 10,
       options = jsonb_build_array(jsonb_build_object('name', 'Tamaño', 'value', ${n} % 10 * 100 || ' g'))
     ${where("% 10 between 4 and 6")}`,
    `update products set stock = null, cost = null, parts = jsonb_build_array(${part(5)}, ${part(4)})
     ${where("% 25 = 7")} and ${part(5)} is not null`,
  ];
}

/** Spread evenly, so a larger store is also a busier one. Two in five closed orders are in pesos, whose rate moves. */
function addOrders({ products, orders, days = 365 }: Size): string[] {
  const isOpen = `n > ${orders - OPEN_ORDERS}`;
  const seeded = "(select * from orders where reference like 'B%') orders";
  return [
    `insert into orders (reference, link_token, state, language, channel, buyer, beneficiary, shipping_method,
       province, municipality, address, payment_form_id, payment_form_name, currency, exchange_rate, day_rates,
       subtotal, discount, shipping, total, paid, created_at)
     select 'B' || lpad(n::text, 7, '0'), left(md5(n::text), 24),
       case when ${isOpen} then (array['pending', 'confirmed', 'preparing', 'out_for_delivery'])[1 + n % 4]
         when n % 20 = 0 then 'cancelled' else 'delivered' end,
       'es', case when ${isOpen} then 'web' else ${wordOf("web chat counter", "n")} end,
       ${person("n / 4")}, ${person("n / 4 + 500000")}, 'home_shipping', 'La Habana',
       ${wordOf(MUNICIPALITIES, "n")}, 'Calle ' || n % 200, 1, payment_form_name,
       jsonb_build_object('short_name', code, 'symbol', symbol, 'position', position), rate,
       day_rates || jsonb_build_object('CUP', pesos::text), 3000 * rate, 0,
       500 * rate, 3500 * rate, case when ${isOpen} or n % 20 = 0 then 0 else 3500 * rate end,
       now() - (${orders} - n) * (interval '${days} days' / ${orders})
     from generate_series((select count(*)::int from orders) + 1, ${orders}) n
     cross join (select payment_form_name, day_rates from orders order by id limit 1) model
     cross join lateral (select 400 + n * 90 / ${orders} as pesos, n % 5 < 2 and not ${isOpen} as in_pesos) day
     cross join lateral (select case when in_pesos then pesos else 1 end as rate) own
     join currencies on code = case when in_pesos then 'CUP' else 'USD' end order by n`,
    `insert into order_lines (order_id, product_id, sku, name, quantity, unit_price, total, discount, unit_cost, cost)
     select orders.id, products.id, sku, name, line, 500 * exchange_rate, line * 500 * exchange_rate, 0,
       case when cost > 0 then 350 * exchange_rate end, case when cost > 0 then line * 350 * exchange_rate end
     from ${seeded} cross join generate_series(1, 3) line
     join products on products.id = 1 + (orders.id::bigint * 7919 + line * 613) % ${products} order by orders.id`,
    `insert into order_history (order_id, state, created_at) select id, state, created_at from ${seeded}`,
    `insert into ledger_entries (order_id, kind, amount, value, currency, method, flag, day_rates, created_at)
     select id, 'payment', paid, paid, currency->>'short_name', 'cash', case when id % 500 = 1 then 'short' end,
       day_rates, created_at
     from ${seeded} where paid > 0`,
    `insert into stock_movements (product_id, change, reason, order_id, created_at)
     select product_id, -quantity, 'order', order_id, created_at from ${seeded} join order_lines on order_id = orders.id
     where quantity = 1`,
    `insert into ratings (product_id, order_id, stars, comment, rated_at)
     select product_id, order_id, 3 + order_id % 3, case when order_id % 2 = 0 then 'Llegó bien y a tiempo.' end, created_at
     from ${seeded} join order_lines on order_id = orders.id where quantity = 1 and order_id % 7 = 0 and paid > 0`,
  ];
}

/** The statements that grow a demo store to this size. */
export function growTo(size: Size): string[] {
  return [
    addProducts(size.products),
    // Checking each row's foreign keys would take most of the time.
    "set session_replication_role = replica",
    ...addGoods(),
    "analyze products",
    ...addOrders(size),
    "reset session_replication_role",
    // That also kept the triggers from counting them.
    "delete from closed_order_counts",
    `insert into closed_order_counts
     select state, count(*) from orders where state in ('delivered', 'cancelled') group by state`,
    "vacuum analyze",
    "checkpoint",
  ];
}
