import { type AdminLoader, adminLoader } from "../../ui/admin-loader.ts";

export { default } from "#web/document/shell.tsx";

/** It holds nothing of anyone's, but names the back office's files, so it is only for the team. */
export const loader: AdminLoader<null> = adminLoader(async (api) => {
  await api.get("/api/admin/pulse");
  return null;
});
