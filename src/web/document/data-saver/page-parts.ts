/** Names the elements, by id, that data saver's script wants instead of the whole page. */
export const PARTS_HEADER = "X-Page-Parts";

/** In pixels of scroll. */
export const HEADER_FIXED_AFTER = 150;

export const CART_LINK_ID = "cart-link";
export const PROMISE_ID = "delivery-promise";
/** Where the script says what happened. The element carries the texts and the user's id. */
export const STATUS_ID = "data-saver-status";

/** Marks a form that data saver's script posts. A redirect is then answered with 204, for the script to follow. */
export const OWN_REDIRECTS_HEADER = "X-Follows-Redirects";
