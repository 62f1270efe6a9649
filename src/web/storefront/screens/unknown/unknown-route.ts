import { data } from "react-router";

function refuse(): never {
  throw data(null, { status: 404 });
}

export { refuse as loader, refuse as clientLoader, refuse as action };

/** Never rendered. Without a component, the router would take this route for a file to download. */
export default function UnknownRoute(): null {
  return null;
}
