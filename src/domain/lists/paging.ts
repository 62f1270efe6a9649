export interface PageWindow {
  page: number;
  limit: number;
  offset: number;
}

export interface PageFigures {
  total: number;
  per_page: number;
  current_page: number;
  last_page: number;
  from: number | null;
  to: number | null;
}

export function pageWindow(
  { page = 1, per_page }: { page?: number; per_page?: number },
  defaultSize: number,
): PageWindow {
  const limit = per_page ?? defaultSize;
  return { page, limit, offset: (page - 1) * limit };
}

/** For a page that has `count` of the `total` items. */
export function pageFigures(count: number, total: number, window: PageWindow): PageFigures {
  return {
    total,
    per_page: window.limit,
    current_page: window.page,
    last_page: Math.max(1, Math.ceil(total / window.limit)),
    from: count > 0 ? window.offset + 1 : null,
    to: count > 0 ? window.offset + count : null,
  };
}
