import { account } from "./account.ts";
import { beneficiaries } from "./beneficiaries.ts";
import { cart } from "./cart.ts";
import { catalog } from "./catalog.ts";
import { checkout } from "./checkout.ts";
import { common } from "./common.ts";
import { dataSaver } from "./data-saver.ts";
import { history } from "./history.ts";
import { home } from "./home.ts";
import { layout } from "./layout.ts";
import { newsletter } from "./newsletter.ts";
import { notices } from "./notices.ts";
import { offline } from "./offline.ts";
import { order } from "./order.ts";
import { outbox } from "./outbox.ts";
import { pages } from "./pages.ts";
import { ratings } from "./ratings.ts";
import { stockAlert } from "./stock-alert.ts";
import { wishlist } from "./wishlist.ts";

export const es = {
  common,
  notices,
  layout,
  account,
  home,
  pages,
  newsletter,
  offline,
  catalog,
  wishlist,
  ratings,
  stockAlert,
  cart,
  checkout,
  outbox,
  beneficiaries,
  dataSaver,
  history,
  order,
};
