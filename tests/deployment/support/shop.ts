import { HttpClient } from "#server/testing/http-client.ts";
import { jabita, newFolder } from "../../../src/cli/testing/processes.ts";
import { type Cluster, query } from "./postgres.ts";

export const OWNER: { email: string; password: string } = {
  email: "ana@example.com",
  password: "arroz con frijoles",
};

/** Gives the URL of a database with an empty store, and one product, number 1, with that much stock. */
export async function storeWithRice(cluster: Cluster, stock: number): Promise<string> {
  const url = await cluster.newDatabase();
  const { code, err } = await jabita(await newFolder(), ["init", "--email", OWNER.email], {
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

/** Gives the owner of the store at `url` a new password, and logs in with it. */
export async function logInOwner(url: string, DATABASE_URL: string): Promise<HttpClient> {
  await jabita(
    await newFolder(),
    ["owner", "--email", OWNER.email, "--password-stdin"],
    { DATABASE_URL },
    OWNER.password,
  );
  const owner = new HttpClient(url);
  const { status, body } = await owner.post("/api/login", OWNER);
  if (status !== 200) throw new Error(`The login was refused: ${body.message}`);
  return owner;
}
