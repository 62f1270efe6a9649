import { movementCosts } from "#server/catalog/inventory/currency-part.ts";
import { productPrices } from "#server/catalog/products/currency-part.ts";
import { telegramWatcher } from "#server/office/telegram/alerts.ts";
import { telegramData } from "#server/office/telegram/user-data.ts";
import { orderData } from "#server/orders/buyer/user-data.ts";
import { claimWatcher } from "#server/orders/claims/watcher.ts";
import { orderCurrencies } from "#server/orders/records/currency-part.ts";
import type { OrderWatcher } from "#server/orders/records/watchers.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import { beneficiaryData, deliveryHabitData } from "#server/people/beneficiaries/user-data.ts";
import { basketReminderData, basketReminderWatcher } from "#server/shopping/basket-reminders/user-data.ts";
import { cartPrices } from "#server/shopping/cart/currency-part.ts";
import { cartData } from "#server/shopping/cart/user-data.ts";
import { newsletterData } from "#server/shopping/newsletter/user-data.ts";
import { orderReminderData } from "#server/shopping/open-orders/user-data.ts";
import { ratingData, ratingWatcher } from "#server/shopping/ratings/user-data.ts";
import { rememberedGuestData } from "#server/shopping/remembered-guests/user-data.ts";
import { sharedCartWatcher } from "#server/shopping/shared-carts/mail-sender.ts";
import { sharedCartData, sharedCartNewsData } from "#server/shopping/shared-carts/user-data.ts";
import { stockAlertData } from "#server/shopping/stock-alerts/user-data.ts";
import { wishlistData } from "#server/shopping/wishlist/user-data.ts";
import type { CurrencyPart } from "#server/terms/currencies/parts.ts";
import { discountAmounts } from "#server/terms/discounts/currency-part.ts";
import { paymentFormCurrencies } from "#server/terms/payment-forms/currency-part.ts";
import { scheduleThresholds } from "#server/terms/schedules/currency-part.ts";
import { zonePrices } from "#server/terms/zones/currency-part.ts";

/** What a lower group sets off in the groups above it, which it cannot import. */

/** The cart goes first, because placing an order locks it before any order or product. */
export const USER_DATA_PARTS: UserDataPart[] = [
  cartData,
  sharedCartData,
  sharedCartNewsData,
  wishlistData,
  stockAlertData,
  // Before the orders, through which it finds the user's ratings.
  ratingData,
  beneficiaryData,
  deliveryHabitData,
  // Also before the orders, through which it finds the user's reminders.
  basketReminderData,
  orderData,
  orderReminderData,
  rememberedGuestData,
  newsletterData,
  telegramData,
];

/** Every feature that stores an amount in the main currency, or names a currency. */
export const CURRENCY_PARTS: CurrencyPart[] = [
  productPrices,
  movementCosts,
  cartPrices,
  discountAmounts,
  orderCurrencies,
  paymentFormCurrencies,
  zonePrices,
  scheduleThresholds,
];

export const ORDER_WATCHERS: OrderWatcher[] = [
  sharedCartWatcher,
  ratingWatcher,
  basketReminderWatcher,
  telegramWatcher,
  claimWatcher,
];
