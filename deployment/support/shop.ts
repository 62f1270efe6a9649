import { HttpClient } from "#server/testing/http-client.ts";
import { jabita, newFolder } from "../../src/cli/testing/processes.ts";
import { type Cluster, query } from "./postgres.ts";

/** Gives the URL of a database with an empty store, and one product, number 1, with that much stock. */
export async function storeWithRice(cluster: Cluster, stock: number): Promise<string> {
  const url = await cluster.newDatabase();
  const { code, err } = await jabita(await newFolder(), ["init", "--email", "ana@example.com"], {
    DATABASE_URL: url,
  });
  if (code !== 0) throw new Error(err);
  await query(
    url,
    `insert into products (name, slug, price, stock) values ('{"es":"Arroz"}', 'arroz', 1000, $1)`,
    [stock],
  );
  return url;
}

export const RICE: { id: number } = { id: 1 };

/** The same browser, sent to another process. */
export function at(url: string, client: HttpClient): HttpClient {
  return new HttpClient(url, Object.fromEntries(client.cookies));
}

/** `printed` is what the command that made the owner wrote. */
export async function logInOwner(url: string, printed: string): Promise<HttpClient> {
  const [, email, password] = /Owner: (\S+)\nPassword: (\S+)/.exec(printed) ?? [];
  const owner = new HttpClient(url);
  const { status, body } = await owner.post("/api/login", { email, password });
  if (status !== 200) throw new Error(`The login was refused: ${body.message}`);
  return owner;
}
