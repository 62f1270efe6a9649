import { withQuery } from "#web/api/client.ts";
import { dayPath, moveDay, noteTold, setClosure } from "../days/api.ts";
import { type AdminAction, adminAction, saying } from "../ui/admin-action.ts";

export const dayAction: AdminAction = adminAction({
  async close({ api, fields, params: { day = "" } }) {
    await setClosure(api, day, fields.text("zone"), true);
    return saying("dayClosed", dayPath(day));
  },
  async reopen({ api, recordId, params: { day = "" } }) {
    await setClosure(api, day, recordId, false);
    return saying("dayReopened", dayPath(day));
  },
  async move({ api, fields, params: { day = "" } }) {
    const { data: moved } = await moveDay(api, day, {
      zone: fields.text("zone"),
      to: fields.text("to"),
      reason: fields.text("reason"),
      any_day: fields.isChecked("any_day"),
      keep_open: fields.isChecked("keep_open"),
    });
    return withQuery(dayPath(day), { moved: String(moved.length) });
  },
  async told({ api, recordId, fields, params: { day = "" } }) {
    await noteTold(api, recordId, fields.text("day"));
    return saying("saved", dayPath(day));
  },
});
