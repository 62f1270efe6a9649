/** Stated limits, all well above real use. docs/limits.md lists them for people. */
export const MAX_QUANTITY = 9999;
export const MAX_CART_LINES = 200;
/** How long a browser keeps a half-filled checkout. */
export const DRAFT_HOURS = 72;
/** As `DRAFT_HOURS` without scripts, where nothing tells that the buyer is back. */
export const KEPT_FORM_MINUTES = 60;
/** How long after their last order a guest who asked for it is remembered in their browser. */
export const REMEMBERED_DAYS = 90;
/** An order that has waited longer on a device asks before it goes. */
export const UNASKED_WAIT_HOURS = 48;
export const MAX_LIST_LENGTH = 5000;
export const MAX_LIST_ITEMS = 80;
export const SHARED_CART_DAYS = 7;
/** How long whoever sent a cart is reminded that someone has ordered it. */
export const SHARED_CART_NEWS_DAYS = 30;
/** How seldom a basket's reminder can come, and what is proposed. */
export const MAX_REMINDER_WEEKS = 12;
export const USUAL_REMINDER_WEEKS = 4;
/** Those that are on, for one account or one guest's email. */
export const MAX_REMINDERS = 10;
/** Offered for each line of a basket that cannot be had. */
export const BASKET_REPLACEMENTS = 3;
export const MAX_WISHES = 200;
/** No more than `MAX_PER_PAGE`: checkout reads them in one call. */
export const MAX_BENEFICIARIES = 100;
export const BENEFICIARIES_PER_PAGE = 4;
/** Orders that are pending and unpaid at one time, for one browser or account. */
export const MAX_UNPAID_ORDERS = 10;
/** Units of counted stock among those orders. */
export const MAX_UNPAID_UNITS = 500;
/** Unpaid orders for one IP address, which much of Cuba may share. */
export const MAX_UNPAID_ORDERS_PER_ADDRESS = 200;
export const MAX_ORDER_NOTE_LENGTH = 1000;
export const MAX_CUSTOMER_NOTE_LENGTH = 1000;
/** Of the address that opens a message about orders. It travels in a header, and a proxy may allow 4 kB for them all. */
export const MAX_WHATSAPP_URL_LENGTH = 2000;
/** Characters in one message of today's list. */
export const MAX_LIST_MESSAGE_LENGTH = 3000;
export const MAX_LIST_MESSAGES = 10;
/** An order's private picture, as it is sent. */
export const MAX_ORDER_PICTURE_BYTES: number = 8 * 1024 * 1024;
/** As they are kept: a photo of a delivery or of a claim, and a transfer's receipt. */
export const MAX_KEPT_PHOTO_BYTES: number = 60 * 1024;
export const MAX_KEPT_TRANSFER_PICTURE_BYTES: number = 200 * 1024;
/** How long they outlast their order's closing. A card payment can be disputed for about as long. */
export const ORDER_PICTURE_DAYS = 120;
export const MAX_CLAIM_PICTURES = 3;
export const MAX_TRANSFER_PICTURES = 5;
/** In the whole store, on orders that are pending or cancelled with nothing paid, which anyone can place. */
export const MAX_UNPAID_TRANSFER_PICTURES = 500;
/** How long they outlast the cancellation of an order with nothing paid. */
export const UNPAID_TRANSFER_PICTURE_DAYS = 7;
export const MAX_CLAIM_DAYS = 60;
/** Of a claim's words, and of the reason for refusing it. */
export const MAX_CLAIM_TEXT_LENGTH = 500;
/** On one line of an order, answered or not. */
export const MAX_CLAIMS_ON_LINE = 3;
export const MAX_SMS_LENGTH = 1000;
/** Amendments may take an order past a cart's lines. */
export const MAX_ORDER_LINES = 400;
/** In one amendment of an order. */
export const MAX_CHANGES = 300;
/** Proposed for a missing product, or found by a packer's search. */
export const MAX_SUBSTITUTES = 10;
/** The tiles of the counter, and what a search there lists. */
export const USUAL_PRODUCTS = 24;
export const MAX_FOUND_FOR_SALE = 24;
export const ORDERS_ON_QUEUE_PAGE = 50;
/** How often an open back office asks whether the orders have changed, in milliseconds. */
export const PULSE_EVERY = 20_000;
/** How long the link that joins a Telegram chat to an owner works, in milliseconds. */
export const TELEGRAM_LINK_LIFETIME: number = 15 * 60_000;
/** Listed in one Telegram message. The rest are only counted. */
export const ORDERS_IN_ONE_ALERT = 15;
export const MAX_SLIPS = 100;
/** In the accountant's files. With their deliveries and waived amounts, they fit a sheet's million rows. */
export const MAX_EXPORTED_LINES = 200_000;
export const MAX_DELIVERIES_ON_SHEET = 500;
/** How long a courier's phone keeps anyone's name, address or photo. */
export const SAVED_SHEET_HOURS = 48;
/** How far past its earliest day an order can be booked, and how many open days are offered. */
export const BOOKING_HORIZON_DAYS = 60;
export const OFFERED_DAYS = 7;
/** How many days, from today on, staff always see. */
export const CALENDAR_DAYS = 14;
export const MAX_LEAD_DAYS = 30;
export const MAX_DAY_CAPACITY = 10_000;
export const MAX_MOVE_REASON_LENGTH = 200;
export const MAX_COURIER_NOTE_LENGTH = 300;
export const MAX_GIFT_MESSAGE_LENGTH = 300;
/** How long a mail waits for a mail server to be set up, and its file is kept. */
export const UNSENT_MAIL_DAYS = 7;
export const MAX_PER_PAGE = 100;
/** Writes and costly reads from one IP address, to one process. */
export const MAX_COSTLY_CALLS_A_MINUTE = 1200;
export const MAX_BODY_BYTES: number = 64 * 1024;
/** In minor units of the main currency. */
export const MAX_PRICE = 9_999_999_999;
export const MAX_CURRENCIES = 20;
/** In minor units. */
export const MAX_PRICE_STEP = 1000_00;
export const MAX_DISCOUNTS = 200;
export const MAX_DISCOUNT_TARGETS = 500;
export const MIN_CODE_LENGTH = 3;
export const MAX_CODE_LENGTH = 30;
/** How long a browser keeps a code that it has not used. */
export const HELD_CODE_DAYS = 30;
export const MAX_CODE_USES = 1_000_000;
export const MAX_STOCK = 1_000_000_000;

export const MAX_SEARCH_LENGTH = 200;
export const MAX_NAME_LENGTH = 100;
export const MAX_EMAIL_LENGTH = 254;
export const MAX_ADDRESS_LENGTH = 500;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;
export const MAX_COMMENT_LENGTH = 500;

/** Top categories that come with every page. The rest are on `/categories`. */
export const MAX_FRAME_CATEGORIES = 30;
/** Pages that "Show more" puts in one list, before it starts another. */
export const MAX_SHOP_PAGES = 10;

/** In a shopper's browser, for use with no connection. The oldest go first. */
export const MAX_SAVED_PAGES = 60;
export const MAX_SAVED_PICTURES = 300;
export const MAX_SAVED_CATALOG_BYTES = 100_000;
/** In minor units, for one payment or refund. */
export const MAX_AMOUNT: number = 10 ** 14;
export const MAX_TENDERS = 8;
/** How many days before today staff can see and close the till: enough for a weekend. */
export const STAFF_TILL_DAYS = 3;
export const MAX_TILL_NOTE_LENGTH = 300;
