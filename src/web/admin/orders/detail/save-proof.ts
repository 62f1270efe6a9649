import { ApiError } from "#web/api/client.ts";
import { lightPicture } from "#web/browser/light-picture.ts";
import type { Submission } from "../../ui/admin-action.ts";
import { formLanguage } from "../../ui/field-reader.ts";
import { addDeliveryPhoto, changeState, setReceiver } from "../api.ts";
import { readStepKey } from "../step-key.ts";
import { proofTexts } from "./proof-texts.ts";

async function sendPhoto(id: string, { api, file }: Submission): Promise<void> {
  if (!file) return;
  const { data } = await addDeliveryPhoto(
    api,
    id,
    import.meta.env.SSR ? file : await lightPicture(file, "photo"),
  );
  if (data.message) throw new ApiError(409, { message: data.message });
}

/** The delivery goes first, so that it counts even if its photo does not arrive. */
export async function deliverWithProof(id: string, submission: Submission): Promise<void> {
  const { api, fields, recordId, values } = submission;
  await changeState(api, id, "delivered", readStepKey(recordId).expected_history, fields.text("received_by"));
  await sendPhoto(id, submission).catch((error: unknown) => {
    if (!(error instanceof ApiError && [409, 413, 422].includes(error.status))) throw error;
    // As a conflict, so that the screen reloads and shows the order delivered.
    const { deliveredWithoutPhoto } = proofTexts[formLanguage(values)];
    throw new ApiError(409, { message: `${deliveredWithoutPhoto} ${error.message}` });
  });
}

/** A name that was not touched is not sent, so adding a photo never undoes someone else's correction. */
export async function saveProof(id: string, submission: Submission): Promise<void> {
  const { api, fields } = submission;
  const name = fields.text("received_by");
  if (name !== fields.text("seen_received_by")) await setReceiver(api, id, name);
  await sendPhoto(id, submission);
}
