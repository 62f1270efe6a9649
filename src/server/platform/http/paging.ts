import type { Page } from "#contract/envelopes.ts";
import type { PageQuery } from "#contract/fields.ts";
import type { Language } from "#domain/language.ts";
import { httpMessages } from "./messages.ts";

export interface PageWindow {
  page: number;
  limit: number;
  offset: number;
}

export function pageWindow({ page = 1, per_page }: PageQuery, defaultSize: number): PageWindow {
  const limit = per_page ?? defaultSize;
  return { page, limit, offset: (page - 1) * limit };
}

export function toPage<Item>(
  data: Item[],
  total: number,
  window: PageWindow,
  language: Language,
): Page<Item> {
  const lastPage = Math.max(1, Math.ceil(total / window.limit));
  return {
    data,
    total,
    per_page: window.limit,
    current_page: window.page,
    last_page: lastPage,
    from: data.length > 0 ? window.offset + 1 : null,
    to: data.length > 0 ? window.offset + data.length : null,
    ...(window.page > lastPage && { message: httpMessages.pastTheEnd(window.page, lastPage)[language] }),
  };
}
