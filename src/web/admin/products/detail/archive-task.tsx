import type { ReactNode } from "react";
import type { AdminProduct } from "#contract/admin/products.ts";
import { inLanguage } from "#domain/text/language.ts";
import { Notice } from "#web/ui/notice.tsx";
import { useLanguage } from "../../texts/admin-texts.ts";
import type { Submission } from "../../ui/admin-action.ts";
import { TaskDialog } from "../../ui/task-dialog.tsx";
import { getProduct, setArchived } from "../api.ts";
import { useProductFormTexts } from "./texts.ts";

const combosAtStake = ({ combos }: AdminProduct): AdminProduct["combos"] =>
  combos.filter(({ is_archived }) => !is_archived);

/** The question stands only for the combos that it named. With one made since, the API asks again. */
export async function archive({ api, params, fields }: Submission): Promise<void> {
  const named = fields.filledUnder("combo").map(Number);
  const isConfirmed =
    named.length > 0 &&
    combosAtStake((await getProduct(api, params.id)).data).every(({ id }) => named.includes(id));
  await setArchived(api, params.id, { is_archived: true, unpublish_combos: isConfirmed });
}

export function ArchiveDialog({ product }: { product: AdminProduct }): ReactNode {
  const f = useProductFormTexts();
  const language = useLanguage();
  const combos = combosAtStake(product);
  return (
    <TaskDialog task="archive" title={f.archiveTitle} submitLabel={f.archive} isQuestion>
      <p>{f.archiveText}</p>
      {combos.length > 0 && (
        <Notice tone="info">
          {f.archivePart(combos.length)}
          <ul>
            {combos.map(({ id, name }) => (
              <li key={id}>
                <input type="hidden" name={`combo.${id}`} value="on" />
                <b>{inLanguage(name, language)}</b>
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </TaskDialog>
  );
}
