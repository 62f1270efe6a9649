import { STATUS_ID } from "../page-parts.ts";

const SHOWN_MS = 4000;

export function say(message: "saved" | "unsent" | "refused" | "unanswered"): void {
  const status = document.getElementById(STATUS_ID);
  const template = status?.querySelector<HTMLTemplateElement>(`[data-message=${message}]`);
  const toast = template?.content.firstElementChild?.cloneNode(true);
  if (!(toast instanceof Element)) return;
  status?.querySelector("p")?.remove();
  status?.append(toast);
  setTimeout(() => toast.remove(), SHOWN_MS);
}
