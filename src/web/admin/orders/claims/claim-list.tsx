import type { ReactNode } from "react";
import { useLoaderData, useSearchParams } from "react-router";
import type { ClaimList } from "#contract/admin/claims.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { Chips } from "../../ui/chips.tsx";
import { Pages, readPage } from "../../ui/list-parts.tsx";
import { useLive } from "../../ui/live.tsx";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { CLAIMS_PATH, getClaims } from "./api.ts";
import { ClaimRow } from "./claim-row.tsx";
import { useClaimTexts } from "./texts.ts";

const STATES = ["open", "answered"] as const;

function readFilters(query: URLSearchParams): { state: (typeof STATES)[number]; page?: string } {
  return { state: query.get("state") === "answered" ? "answered" : "open", page: readPage(query) };
}

const load = adminLoader((api, { query }) => getClaims(api, readFilters(query)));

export { load as loader, load as clientLoader };

export default function ClaimListScreen(): ReactNode {
  const o = useClaimTexts();
  const filters = readFilters(useSearchParams()[0]);
  const page = useLive(useLoaderData<ClaimList>(), (api) => getClaims(api, filters));
  const chips = STATES.map((state) => ({
    to: `${CLAIMS_PATH}?state=${state}`,
    text: o.states[state],
    isCurrent: state === filters.state,
  }));
  return (
    <>
      <ScreenHead title={o.title} />
      <Chips label={o.title} chips={chips} />
      {page.data.length > 0 ? (
        <ul className={ui.rows}>
          {page.data.map(({ order, ...claim }) => (
            <ClaimRow key={claim.id} claim={claim}>
              {[order.reference, order.buyer_name].filter(Boolean).join(" · ")} ·{" "}
              <HavanaTime instant={claim.at} />
            </ClaimRow>
          ))}
        </ul>
      ) : (
        <EmptyState icon="check" title={o.empty[filters.state]} text={o.emptyHelp} />
      )}
      <Pages page={page} filters={filters} />
    </>
  );
}
