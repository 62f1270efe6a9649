import { followSession } from "../../account/browser-session.ts";
import { STATUS_ID } from "../page-parts.ts";
import { sendCartFormsInPlace } from "./cart-forms.ts";
import { keepCheckoutDraft } from "./checkout-draft.ts";
import { sendUnsentChanges } from "./unsent-changes.ts";

/** All the script that a page has in data saver. The page works without it. */

const status = document.getElementById(STATUS_ID);
if (status) {
  followSession(Number(status.dataset.user) || null);
  sendCartFormsInPlace();
  keepCheckoutDraft();
  void sendUnsentChanges();
}
