/** Names the elements, by id, that data saver's script wants instead of the whole page. */
export const PARTS_HEADER = "X-Page-Parts";

export const CART_LINK_ID = "cart-link";
/** Where the script says what happened. It carries the texts, and whose page this is. */
export const STATUS_ID = "data-saver-status";
