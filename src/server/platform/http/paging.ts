import type { Page } from "#contract/envelopes.ts";
import { type PageWindow, pageFigures } from "#domain/lists/paging.ts";
import type { Language } from "#domain/text/language.ts";
import { httpMessages } from "./messages.ts";

export { type PageWindow, pageWindow } from "#domain/lists/paging.ts";

export function toPage<Item>(
  data: Item[],
  total: number,
  window: PageWindow,
  language: Language,
): Page<Item> {
  const figures = pageFigures(data.length, total, window);
  const lastPage = figures.last_page;
  return {
    data,
    ...figures,
    ...(window.page > lastPage && { message: httpMessages.pastTheEnd(window.page, lastPage)[language] }),
  };
}
