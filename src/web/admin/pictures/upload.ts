import { CSRF_COOKIE, CSRF_HEADER } from "#domain/store/cookies.ts";
import { ApiError, UNREACHABLE } from "#web/api/client.ts";
import { readCookie } from "#web/api/cookies.ts";
import { persistently } from "../connection-faults.ts";

/** A slow connection may take as long as it needs. One that moves nothing for this long has dropped. */
const SILENCE = 45_000;
const RETRY_WAITS = [1000, 4000];

type OnProgress = (share: number) => void;

/** `fetch` cannot tell how much has been sent. */
function send(picture: Blob, onProgress: OnProgress, signal: AbortSignal): Promise<string> {
  if (signal.aborted) return Promise.reject(new ApiError(UNREACHABLE));
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const stop = (): void => request.abort();
    let watchdog = setTimeout(stop, SILENCE);
    signal.addEventListener("abort", stop);
    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(stop, SILENCE);
      onProgress(loaded / (total || picture.size));
    };
    request.onloadend = () => {
      clearTimeout(watchdog);
      const { status, response } = request;
      if (status === 200 && response?.data) resolve(response.data.id);
      else reject(new ApiError(status === 200 ? UNREACHABLE : status, response ?? {}));
    };
    request.open("POST", "/api/admin/pictures");
    request.responseType = "json";
    request.setRequestHeader(CSRF_HEADER, readCookie(document.cookie, CSRF_COOKIE) ?? "");
    request.send(picture);
  });
}

/** Gives the picture's id. Sending one twice is harmless, so a dropped connection is tried again. */
export function uploadPicture(picture: Blob, onProgress: OnProgress, signal: AbortSignal): Promise<string> {
  return persistently(() => send(picture, onProgress, signal), RETRY_WAITS, signal);
}
