import { data } from "react-router";

function refuse(): never {
  throw data(null, { status: 404 });
}

export const loader: typeof refuse = refuse;
export const clientLoader: typeof refuse = refuse;
export const action: typeof refuse = refuse;

/** Never rendered. Without it, the router would take this route for a file to download. */
export default function UnknownRoute(): null {
  return null;
}
