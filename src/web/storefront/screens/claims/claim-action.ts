import { attachClaimPhoto, reportProblem } from "#web/api/claims.ts";
import { lightPicture } from "#web/browser/light-picture.ts";
import { chosenPictures } from "#web/ui/forms/chosen-pictures.ts";
import { type FormAction, formAction, seeOther } from "#web/ui/forms/form-result.ts";

/** A claim's words and its photos have a form each, so no photo can hold back or lose what was typed. */
export const actOnClaims: FormAction = async (args) => {
  const { token = "" } = args.params;
  const page = `/order/${encodeURIComponent(token)}/claims`;
  const pictures = await chosenPictures(args.request);
  return formAction(async (api, { intent, claim, line_id, quantity, problem, text }) => {
    if (intent !== "photos") {
      // A browser posts line breaks as CRLF, which would count twice against the limit.
      const fields = { line_id, quantity, problem, text: text?.replaceAll("\r\n", "\n") };
      return seeOther(`${page}?sent=${(await reportProblem(api, token, fields)).data.id}`);
    }
    for (const file of pictures) {
      await attachClaimPhoto(
        api,
        token,
        Number(claim),
        import.meta.env.SSR ? file : await lightPicture(file, "photo"),
      );
    }
    return seeOther(page);
  })(args);
};
