import type { ReactNode } from "react";
import {
  Links,
  type LoaderFunctionArgs,
  type MiddlewareFunction,
  Outlet,
  Scripts,
  ScrollRestoration,
} from "react-router";
import { connectToApi, csrfTokenContext } from "./api/page-client.server.ts";
import { hostContext } from "./host.ts";
import { useTexts } from "./i18n/texts.ts";
import { LoadFailure } from "./ui/load-failure.tsx";
import "./ui/base.css";

export const middleware: MiddlewareFunction<Response>[] = [connectToApi];

export function loader({ context }: LoaderFunctionArgs): { csrfToken: string; publicUrl: string } {
  return { csrfToken: context.get(csrfTokenContext), publicUrl: context.get(hostContext).publicUrl };
}

export function shouldRevalidate(): boolean {
  return false;
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang={useTexts().common.locale.slice(0, 2)}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <Links />
      </head>
      <body>
        {children}
        <ScrollRestoration />
        <Scripts />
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
