import type { ReactNode } from "react";
import {
  Links,
  type LoaderFunctionArgs,
  type MiddlewareFunction,
  Outlet,
  Scripts,
  ScrollRestoration,
} from "react-router";
import { leaveRedirectsToScript } from "./document/data-saver/redirects.server.ts";
import { hostContext } from "./document/host.ts";
import { logPage } from "./document/log-page.server.ts";
import { connectToApi, csrfTokenContext } from "./document/page-client.server.ts";
import { usePageMode } from "./document/page-mode.ts";
import { useLanguage } from "./i18n/texts.ts";
import { LoadFailure } from "./ui/load-failure.tsx";
import "./ui/base.css";
import "./ui/data-saver.css";

export const middleware: MiddlewareFunction<Response>[] = [logPage, leaveRedirectsToScript, connectToApi];

export function loader({ context }: LoaderFunctionArgs): { csrfToken: string; publicUrl: string } {
  return { csrfToken: context.get(csrfTokenContext), publicUrl: context.get(hostContext).publicUrl };
}

export function shouldRevalidate(): boolean {
  return false;
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const { savesData, head } = usePageMode();
  return (
    // `ignoreSecondTaps` may have marked it before scripts arrive.
    <html lang={useLanguage()} data-saver={savesData ? "" : undefined} suppressHydrationWarning>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        {head}
        {/* Links need no nonce, and one that only the server knew would not hydrate. */}
        <Links nonce="" />
      </head>
      <body>
        {children}
        {!savesData && <ScrollRestoration />}
        {!savesData && <Scripts />}
      </body>
    </html>
  );
}

export default function Root(): ReactNode {
  return <Outlet />;
}

/** Reached only when even the store's header cannot be loaded. */
export function ErrorBoundary(): ReactNode {
  return (
    <main className="page">
      <LoadFailure />
    </main>
  );
}
