import { forCouriers } from "./access.ts";

export const showOfficeManifest = forCouriers.get("/api/admin/app-manifest", {
  responses: { 200: { description: "The back office's web app manifest, with the shortcuts of this role." } },
  errors: [401, 403],
});
