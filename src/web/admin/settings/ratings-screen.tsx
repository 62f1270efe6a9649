import type { ReactNode } from "react";
import { useLoaderData, useLocation } from "react-router";
import type { AdminRating } from "#contract/admin/ratings.ts";
import type { Page } from "#contract/envelopes.ts";
import { Stars } from "#web/storefront/parts/cards/stars.tsx";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { adminAction, saying } from "../ui/admin-action.ts";
import ui from "../ui/admin-ui.module.css";
import { checkValue } from "../ui/field-reader.ts";
import { Pages } from "../ui/list-parts.tsx";
import { RowButton } from "../ui/row-parts.tsx";
import { loaderOf, SETTINGS_PATH } from "./api.ts";
import { backTo, NoMatch, readFilters, StateChips } from "./list-filters.tsx";
import { useListTexts } from "./list-texts.ts";
import { PartHead } from "./part-head.tsx";

const API = "/api/admin/ratings";
const STATES = ["commented", "hidden"];

const load = loaderOf<Page<AdminRating>>(API, (query) => readFilters(query, STATES));

const act = adminAction({
  async hide({ api, recordId, fields }) {
    await api.send("PATCH", `${API}/${encodeURIComponent(recordId)}`, {
      is_hidden: fields.isChecked("value"),
    });
    return saying("saved", backTo(`${SETTINGS_PATH}/ratings`, fields.text("return_to"), STATES));
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

function RatingRow({ rating }: { rating: AdminRating }): ReactNode {
  const o = useListTexts().ratings;
  const { id, product, order, stars, comment, is_hidden, rated_at } = rating;
  return (
    <li className={ui.item}>
      <div className={ui.about}>
        <b>{product.name}</b>
        <div className={ui.actions}>
          <Stars value={stars} />
          <span className="muted">
            <HavanaTime instant={rated_at} />
          </span>
          {is_hidden && <span className={ui.warning}>{o.hidden}</span>}
        </div>
        {comment && <p>{comment}</p>}
      </div>
      <RowButton
        intent="hide"
        recordId={id}
        value={checkValue(!is_hidden)}
        of={`${product.name}, ${order.reference}`}
      >
        {is_hidden ? o.show : o.hide}
      </RowButton>
      <Link className={button.quiet} to={`/admin/orders/${order.id}`}>
        {o.order(order.reference)}
      </Link>
    </li>
  );
}

export default function RatingsScreen(): ReactNode {
  const o = useListTexts().ratings;
  const page = useLoaderData<Page<AdminRating>>();
  const filters = readFilters(useLocation().search, STATES);
  return (
    <>
      <PartHead part="ratings" />
      <p className="muted">{o.help}</p>
      <StateChips names={o.states} filters={filters} />
      {page.data.length > 0 ? (
        <ul className={ui.rows}>
          {page.data.map((rating) => (
            <RatingRow key={rating.id} rating={rating} />
          ))}
        </ul>
      ) : filters.state || filters.page ? (
        <NoMatch />
      ) : (
        <EmptyState icon="star" title={o.emptyTitle} text={o.empty} />
      )}
      <Pages page={page} filters={filters} />
    </>
  );
}
