import { isInLine, watchLine } from "#web/api/waiting-line.ts";
import { STATUS_ID } from "../../document/data-saver/page-parts.ts";

const SHOWN_MS = 4000;

function copyOf(message: string): HTMLElement | undefined {
  const template = document.querySelector<HTMLTemplateElement>(`#${STATUS_ID} [data-message=${message}]`);
  return template?.content.firstElementChild?.cloneNode(true) as HTMLElement | undefined;
}

let lastToast: HTMLElement | undefined;

export function say(message: "saved" | "unsent" | "refused" | "unanswered"): void {
  const status = document.getElementById(STATUS_ID);
  const toast = copyOf(message);
  if (!toast) return;
  lastToast?.remove();
  lastToast = toast;
  status?.append(toast);
  setTimeout(() => toast.remove(), SHOWN_MS);
}

export function sayWhileInLine(): void {
  let notice: HTMLElement | undefined;
  watchLine(() => {
    notice?.remove();
    notice = isInLine() ? copyOf("inLine") : undefined;
    if (notice) document.getElementById(STATUS_ID)?.append(notice);
  });
}

let orderNotice: HTMLElement | undefined;

/** The notice stays beside the button: a buyer who looked away must not think that the order is placed. */
export function sayOrderUnanswered(button: HTMLElement): void {
  orderNotice?.remove();
  orderNotice = copyOf("orderUnanswered");
  if (orderNotice) button.before(orderNotice);
  orderNotice?.focus();
}
