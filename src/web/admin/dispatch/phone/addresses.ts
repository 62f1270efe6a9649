/** What the courier's pages and their worker agree on. */

export const SHEET_PATH = "/admin/deliveries";
/** A page with the back office's scripts and no content. */
export const OFFICE_SHELL_PATH = "/admin/app-shell";
export const COURIER_WORKER_PATH = "/courier-sw.js";
export const COURIER_WORKER_SCOPE = "/admin";
