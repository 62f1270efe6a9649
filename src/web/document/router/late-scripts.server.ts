import { endBodyWith, inlineScript } from "../inline-script.server.ts";
import { NONCE_MARK } from "../page-policy.server.ts";

/** Scripts are ten times the weight of the first screen's pictures, and would share the connection with them. */

const LONGEST_WAIT_MS = 2500;

const PRELOAD = /<link rel="modulepreload" href="(\/assets\/[\w.-]+)"[^>]*>/g;
const ROUTER_START = `<script nonce="${NONCE_MARK}" type="module" async="">`;

/**
 * An `inlineScript` that asks for every file at once: when the pictures are in, at a tap or a key, after the
 * longest wait, or if this release's files have come before.
 */
function startScripts(files: string[], longestWait: number): void {
  const held = document.getElementById("start");
  const release = files[0] ?? "";
  let isStarted = false;

  function start(): void {
    if (isStarted) return;
    isStarted = true;
    const make = (tag: string, fields: object): Node => Object.assign(document.createElement(tag), fields);
    document.head.append(
      ...files.map((href) => make("link", { rel: "modulepreload", href })),
      make("script", { type: "module", text: held?.textContent, nonce: held?.nonce }),
    );
    try {
      localStorage.setItem("scripts", release);
    } catch {}
  }

  try {
    if (localStorage.getItem("scripts") === release) start();
  } catch {}
  const pictures = [...document.images].filter(({ loading }) => loading !== "lazy");
  void Promise.allSettled(pictures.map((picture) => picture.decode())).then(start);
  setTimeout(start, longestWait);
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, start);
}

const starterScript = inlineScript(startScripts);

/** The router has no option to hold its scripts back, so its tags are rewritten. `others` join their wave. */
export function withLateScripts(html: string, others: string[]): string {
  if (!html.includes(ROUTER_START)) throw new Error("React Router starts its scripts in a new way.");
  const files = [...Array.from(html.matchAll(PRELOAD), ([, href = ""]) => href), ...others];
  const starter = starterScript(files, LONGEST_WAIT_MS);
  const held = `<script nonce="${NONCE_MARK}" type="text/plain" id="start">`;
  return endBodyWith(html.replace(PRELOAD, "").replace(ROUTER_START, held), starter);
}
