import { type ActionFunctionArgs, redirectDocument } from "react-router";
import type { Invitation, TeamMember } from "#contract/admin/people.ts";
import type { FormReply, FormResult } from "#web/ui/forms/form-result.ts";
import { adminAction, orMerge, saying } from "../ui/admin-action.ts";
import { addMember, changeRole, removeMember, renewLink } from "./api.ts";

export const PEOPLE_PATH = "/admin/people";

export interface PeopleResult extends FormResult {
  invitation?: Invitation;
}

/** A new link is shown in the action's own answer: in an address, it would stay in the browser's history. */
export async function managePeople(args: ActionFunctionArgs): Promise<Response | FormReply | PeopleResult> {
  let invitation: Invitation | undefined;
  let ownNextPath: string | undefined;
  const outcome = await adminAction({
    async add({ api, values }) {
      invitation = (await addMember(api, values)).data;
      return PEOPLE_PATH;
    },
    async courier({ api, values }) {
      invitation = (await addMember(api, { ...values, role: "courier" })).data;
      return PEOPLE_PATH;
    },
    async link({ api, values }) {
      invitation = (await renewLink(api, values)).data;
      return PEOPLE_PATH;
    },
    async role({ api, values }) {
      await orMerge(changeRole(api, values), values, ({ role }: TeamMember) => ({ role }));
      if (values.is_self) ownNextPath = "/admin";
      return saying("saved", PEOPLE_PATH);
    },
    async remove({ api, values }) {
      await orMerge(removeMember(api, values), values, () => ({}));
      if (values.is_self) ownNextPath = "/";
      return saying("saved", PEOPLE_PATH);
    },
  })(args);
  // Whoever changes their own role needs another menu.
  if (ownNextPath) return redirectDocument(ownNextPath, 303);
  return invitation ? { values: {}, invitation } : outcome;
}
