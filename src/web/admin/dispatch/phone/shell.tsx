import type { ReactNode } from "react";
import { type AdminLoader, adminLoader } from "../../ui/admin-loader.ts";

/** It holds nothing of anyone's, but names the back office's files, so it is only for the team. */
export const loader: AdminLoader<null> = adminLoader(async (api) => {
  await api.get("/api/admin/pulse");
  return null;
});

/** The same as the storefront's shell. Sharing that module would split it into two files for every shopper. */
export default function Shell(): ReactNode {
  return <div id="shell" />;
}
