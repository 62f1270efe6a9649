import type { ReactNode } from "react";
import { data, type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { StorePage } from "#contract/pages.ts";
import { apiContext } from "#web/api/client.ts";
import { getPage } from "#web/api/pages.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { orNotFound } from "../../parts/loaders/or-not-found.ts";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import styles from "./text-page.module.css";

async function load({ params, context }: LoaderFunctionArgs): Promise<StorePage> {
  return (await orNotFound(getPage(context.get(apiContext), params.pageSlug ?? ""))).data;
}

export { load as loader };

export const clientLoader: typeof load = withSavedCopy(load);

/** This route also catches unknown addresses of one segment. */
export function action(): never {
  throw data(null, { status: 404 });
}

export default function TextPage(): ReactNode {
  const { title, summary, is_numbered, sections } = useLoaderData<StorePage>();
  const firstNumber = sections[0]?.heading ? 1 : 0;
  return (
    <article className={styles.article}>
      <PageMeta title={title} description={summary} />
      <h1>{title}</h1>
      <p className={styles.summary}>{summary}</p>
      {sections.map(({ heading, paragraphs, links }, index) => (
        <section key={index}>
          {heading && <h2>{is_numbered ? `${index + firstNumber}. ${heading}` : heading}</h2>}
          {paragraphs.map((text, line) => (
            <p key={line}>{text}</p>
          ))}
          {links.length > 0 && (
            <p className={styles.links}>
              {links.map(({ label, url }) => (
                <Link key={url} className={button.secondary} to={url}>
                  {label}
                </Link>
              ))}
            </p>
          )}
        </section>
      ))}
    </article>
  );
}
