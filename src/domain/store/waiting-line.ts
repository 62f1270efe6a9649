/**
 * Marks a 503 as "you are in line": the store is past its capacity and has not begun the request, so it is safe to
 * send again after `Retry-After`. The value is a ticket, and a request that brings it back in this header keeps its place.
 */
export const LINE_HEADER = "X-In-Line";
