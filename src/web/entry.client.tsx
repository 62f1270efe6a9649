import { StrictMode, startTransition } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { RouterContextProvider } from "react-router";
import { HydratedRouter } from "react-router/dom";
import { browserApi } from "./api/browser-client.ts";
import { apiContext } from "./api/client.ts";
import { setConnectionDown } from "./api/connection.ts";
import { SHELL_PATH } from "./browser/worker-protocol.ts";
import { ignoreServersPage } from "./document/router/globals.ts";
import { documentLanguage, restoreLanguageChoice } from "./i18n/language-choice.ts";
import { type Texts, TextsContext } from "./i18n/texts.ts";
import { dropEndedSession } from "./storefront/state/session/browser-session.ts";

const language = documentLanguage();

/** Each language is a file of its own, so a shopper downloads only theirs. */
function loadTexts(): Promise<Texts> {
  return language === "en" ? import("./i18n/en/index.ts") : import("./i18n/es/index.ts");
}

function hydrate(texts: Texts): void {
  const app = (
    <StrictMode>
      <TextsContext value={texts}>
        <HydratedRouter getContext={() => new RouterContextProvider(new Map([[apiContext, browserApi]]))} />
      </TextsContext>
    </StrictMode>
  );
  if (document.getElementById("shell") && location.pathname !== SHELL_PATH) {
    // The worker has sent its shell in this address's place.
    ignoreServersPage();
    setConnectionDown(true);
    dropEndedSession();
    createRoot(document).render(app);
  } else startTransition(() => void hydrateRoot(document, app));
}

// If the texts never arrive, the page goes on working as plain forms and links.
if (restoreLanguageChoice(language)) location.reload();
else loadTexts().then(hydrate, console.warn);
