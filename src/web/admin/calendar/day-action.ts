import { withQuery } from "#web/api/client.ts";
import { returnPath } from "#web/ui/forms/form-result.ts";
import { dayPath, moveDay, setClosure } from "../days/api.ts";
import { type AdminAction, adminAction, saying } from "../ui/admin-action.ts";

export const dayAction: AdminAction = adminAction({
  async close({ api, fields, values, params: { day = "" } }) {
    await setClosure(api, day, fields.text("zone"), true);
    return saying("dayClosed", returnPath(values, dayPath(day)));
  },
  async reopen({ api, recordId, values, params: { day = "" } }) {
    await setClosure(api, day, recordId, false);
    return saying("dayReopened", returnPath(values, dayPath(day)));
  },
  /** The address keeps who is still to be told, since a phone may reload the page on its way back from WhatsApp. */
  async move({ api, fields, params: { day = "" } }) {
    const reason = fields.text("reason");
    const { data: moved } = await moveDay(api, day, {
      zone: fields.text("zone"),
      to: fields.text("to"),
      reason,
      any_day: fields.isChecked("any_day"),
      keep_open: fields.isChecked("keep_open"),
    });
    const untold = moved.flatMap(({ id, is_told }) => (is_told && !fields.isChecked("tell") ? [] : id));
    return withQuery(dayPath(day), {
      moved: String(moved.length),
      ...(untold.length > 0 && { tell: untold.join(" "), reason }),
    });
  },
});
