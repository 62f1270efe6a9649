import type { ReactNode } from "react";
import { Form } from "react-router";
import type { CartNews } from "#contract/cart.ts";
import button from "#web/ui/button.module.css";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { Notice } from "#web/ui/notice.tsx";

/** What became of a cart that the shopper sent. The server words the news, which spares everyone else the texts. */
export function NewsNotice({ news }: { news: CartNews }): ReactNode {
  return (
    <Notice tone="info">
      <Form method="post" className="stack" replace>
        <CsrfField />
        <b>{news.headline}</b>
        <div>
          {news.detail}
          <ul>
            {news.lines.map((line, position) => (
              <li key={position}>{line}</li>
            ))}
          </ul>
        </div>
        <p>
          <button type="submit" className={button.secondary} name="news" value={news.key}>
            {news.action}
          </button>
        </p>
      </Form>
    </Notice>
  );
}
