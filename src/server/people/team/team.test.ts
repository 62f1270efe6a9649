import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { STAND_IN_OWNER } from "#domain/store/team.ts";
import { DAY, MINUTE } from "#domain/time/durations.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { courierByLink, courierLinkOf } from "#server/testing/couriers.ts";
import { addProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import type { HttpClient, Reply } from "#server/testing/http-client.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { ownerEmails } from "../accounts/access.ts";
import { users } from "../accounts/tables.ts";
import { logChange } from "../change-log/record.ts";
import { setOwner } from "./set-owner.ts";

const PEOPLE = "/api/admin/people";
const NEW_PASSWORD = "yuca con mojo";

const store = await startTestStore();
type Person = Awaited<ReturnType<typeof signedIn>>;
let owner: Person;

beforeEach(async () => {
  await store.db.update(users).set({ role: "shopper" });
  owner = await signedIn(store, { role: "owner", name: "Ana" });
});

const add = (email: string, role = "staff") => owner.post(PEOPLE, { name: "Yoel", email, role });
const logIn = (email: string, password: string, client = store.visitor()) =>
  client.post("/api/login", { email, password });

function spend({ body }: Reply): Promise<Reply> {
  const token = body.data.url.split("/").pop();
  const form = { token, password: NEW_PASSWORD, password_confirmation: NEW_PASSWORD };
  return store.visitor().post("/api/reset-password", form);
}

async function versionOf(id: number): Promise<string> {
  return (await owner.get(PEOPLE)).body.data.find((member: { id: number }) => member.id === id).version;
}

const remove = (by: HttpClient, id: number, version: string) =>
  by.send("DELETE", `${PEOPLE}/${id}?version=${version}`);
const setRole = (by: HttpClient, id: number, role: string, version: string) =>
  by.send("PUT", `${PEOPLE}/${id}`, { role, version });

test("a new person gets in by a link that works once, and is mailed too", async () => {
  const added = await add("Yoel@Example.com");
  expect(added.body.data).toMatchObject({
    had_account: false,
    member: { role: "staff", has_password: false },
  });
  expect((await store.mailbox("yoel@example.com"))[0]?.text).toContain(added.body.data.url);
  expect((await logIn("yoel@example.com", NEW_PASSWORD)).status).toBe(400);
  expect([(await spend(added)).status, (await spend(added)).status]).toEqual([200, 422]);

  const yoel = store.visitor();
  await logIn("yoel@example.com", NEW_PASSWORD, yoel);
  expect((await yoel.get("/api/admin/orders")).status).toBe(200);
  expect((await add("yoel@example.com", "owner")).body.errors.email[0]).toMatch(/ya está en el equipo/);
  expect((await yoel.get("/api/user")).body.role).toBe("staff");
});

test("a link lasts three days", async () => {
  const [first, second] = [await add("a@example.com"), await add("b@example.com")];
  store.advance(3 * DAY - MINUTE);
  expect((await spend(first)).status).toBe(200);
  store.advance(MINUTE);
  expect((await spend(second)).status).toBe(422);
});

test("whoever had registered the address does not get the role", async () => {
  const stranger = await signedIn(store);
  const added = await add(stranger.user.email, "owner");
  expect(added.body.data).toMatchObject({
    had_account: true,
    member: { id: stranger.user.id, name: "Yoel" },
  });
  expect((await stranger.get(PEOPLE)).status).toBe(401);
  expect((await logIn(stranger.user.email, TEST_PASSWORD)).status).toBe(400);
});

test("a new link ends the password, the sessions and the earlier link", async () => {
  const staff = await signedIn(store, { role: "staff" });
  const renew = (id: number) => owner.post(`${PEOPLE}/${id}/link`, {});
  const [first, second] = [await renew(staff.user.id), await renew(staff.user.id)];
  expect((await staff.get("/api/admin/orders")).status).toBe(401);
  expect((await logIn(staff.user.email, TEST_PASSWORD)).status).toBe(400);
  expect([(await spend(first)).status, (await spend(second)).status]).toEqual([422, 200]);
  expect((await renew(owner.user.id)).status).toBe(409);
  expect((await renew((await signedIn(store)).user.id)).status).toBe(404);
});

test("a change of role or a removal holds from the next request, and needs the current version", async () => {
  const staff = await signedIn(store, { role: "staff" });
  const { id } = staff.user;
  const version = await versionOf(id);
  await setRole(owner, id, "courier", version);
  expect((await staff.get("/api/admin/orders")).status).toBe(403);
  for (const stale of [await setRole(owner, id, "owner", version), await remove(owner, id, version)]) {
    expect(stale).toMatchObject({ status: 409, body: { current: { role: "courier" } } });
  }
  await remove(owner, id, await versionOf(id));
  expect((await staff.get("/api/user")).body.role).toBe("shopper");
});

test("removing a person ends their unused link", async () => {
  const added = await add("wrong@example.com");
  await remove(owner, added.body.data.member.id, added.body.data.member.version);
  expect((await spend(added)).status).toBe(422);
});

describe("the last owner", () => {
  test("stays until another has chosen a password", async () => {
    const added = await add("heir@example.com", "owner");
    const { id } = owner.user;
    const version = await versionOf(id);
    expect((await setRole(owner, id, "staff", version)).status).toBe(409);
    expect((await remove(owner, id, version)).status).toBe(409);
    expect((await owner.send("DELETE", "/api/user/account")).status).toBe(409);
    await spend(added);
    expect((await remove(owner, id, version)).status).toBe(200);
  });

  test.each(["themselves", "each other", "by deletion"])("stays when two go at once: %s", async (how) => {
    const other = await signedIn(store, { role: "owner" });
    const version = await versionOf(owner.user.id);
    const [first, second] = how === "each other" ? [other, owner] : [owner, other];
    const replies = await Promise.all([
      remove(owner, first.user.id, version),
      how === "by deletion"
        ? other.send("DELETE", "/api/user/account")
        : setRole(other, second.user.id, "staff", version),
    ]);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(await ownerEmails(store.db)).toHaveLength(1);
  });
});

test("the stand-in owner gets no mail, and gives way to a real one unless it is in use", async () => {
  await store.db.update(users).set({ role: "shopper" });
  await setOwner(store, STAND_IN_OWNER, NEW_PASSWORD);
  const buyer = store.visitor();
  await putInCart(buyer, await addProduct(store, "Yuca"));
  expect((await checkOut(buyer)).status).toBe(200);
  expect(await store.mailbox(STAND_IN_OWNER)).toEqual([]);
  await setOwner(store, "real@example.com", NEW_PASSWORD);
  expect(await ownerEmails(store.db)).toEqual(["real@example.com"]);

  await setOwner(store, STAND_IN_OWNER, NEW_PASSWORD);
  await logIn(STAND_IN_OWNER, NEW_PASSWORD);
  await setOwner(store, "real@example.com", NEW_PASSWORD);
  expect(await ownerEmails(store.db)).toEqual(["real@example.com", STAND_IN_OWNER]);
});

describe("the log", () => {
  test("tells a record's changes, newest first, and keeps the name of a deleted account", async () => {
    const leaver = await signedIn(store, { role: "owner", name: "Odalys" });
    const { id, version } = (await add("logged@example.com")).body.data.member;
    await setRole(leaver, id, "staff", version);
    await setRole(leaver, id, "courier", version);
    await leaver.send("DELETE", "/api/user/account");
    expect((await owner.get(`/api/admin/log?area=people&record_id=${id}`)).body.data.data).toMatchObject([
      {
        person: "Odalys",
        person_id: null,
        summary: "Cambió el rol de Yoel",
        fields: [{ field: "Rol", from: "Empleado", to: "Mensajero" }],
      },
      { person: "Ana", summary: "Añadió a Yoel al equipo", fields: [{ from: null, to: "Empleado" }] },
    ]);
  });

  test("is paged, and filtered by person and area, in the reader's language", async () => {
    const reader = await signedIn(store, { role: "owner", language: "en" });
    const [user = null] = await store.db.select().from(users).where(eq(users.id, owner.user.id));
    for (const area of ["products", "products", "products", "orders"] as const) {
      await logChange(store.db, { user, at: store.now() }, { area, summary: { es: "Hola", en: "Hello" } });
    }
    const { body } = await reader.get(`/api/admin/log?person_id=${user?.id}&area=products&per_page=2&page=2`);
    expect(body.data).toMatchObject({ total: 3, data: [{ summary: "Hello", area: "products" }] });
    expect((await reader.get(`/api/admin/log?person_id=${reader.user.id}`)).body.data.total).toBe(0);
    const listed = body.people.map(({ id }: { id: number }) => id);
    expect(listed).toContain(owner.user.id);
    expect(listed).not.toContain(reader.user.id);
  });
});

describe("a courier with no email", () => {
  const SHEET = "/api/admin/deliveries";
  const addByPhone = (phone: string, role = "courier") => owner.post(PEOPLE, { name: "Yoel", phone, role });

  test("gets in on one phone, for months, even if the first reply is lost", async () => {
    const { member, url } = (await addByPhone("51234567")).body.data;
    const link = courierLinkOf(url);
    expect(member).toMatchObject({ email: null, phone: "+53 5 1234567" });
    expect((await store.visitor().get(link)).body.name).toBe("Yoel");
    expect((await spend({ body: { data: { url } } } as Reply)).status).toBe(422);

    const phone = store.visitor();
    await phone.post("/api/logout");
    const unanswered = store.visitor(Object.fromEntries(phone.cookies));
    expect((await unanswered.post(link)).status).toBe(200);
    expect((await store.visitor().post(link)).status).toBe(404);
    expect((await phone.post(link)).body.user).toMatchObject({ id: member.id, email: null });
    expect((await owner.get(PEOPLE)).body.data.at(-1).needs_link).toBe(false);
    store.advance(200 * DAY);
    expect((await phone.get(SHEET)).status).toBe(200);
  });

  test("is shut out by a new link or a removal, and is the same person on coming back", async () => {
    const lost = await courierByLink(store, owner, "Yoel", "52345678");
    const { url } = (await owner.post(`${PEOPLE}/${lost.id}/link`)).body.data;
    expect((await lost.get(SHEET)).status).toBe(401);
    expect((await owner.get(PEOPLE)).body.data.at(-1).needs_link).toBe(true);
    const phone = store.visitor();
    await phone.post(courierLinkOf(url));
    expect((await addByPhone("+53 5 234 5678")).body.errors).toHaveProperty("phone");

    await remove(owner, lost.id, await versionOf(lost.id));
    expect((await phone.get("/api/user")).status).toBe(401);
    expect((await courierByLink(store, owner, "yoel", "52345678")).id).toBe(lost.id);
  });

  test("has a link that expires, and a password's link logs nobody in", async () => {
    const links = [await addByPhone("53456789"), await add("con-correo@example.com", "courier")];
    const [byPhone = "", byEmail = ""] = links.map(({ body }) => courierLinkOf(body.data.url));
    expect((await store.visitor().post(byEmail)).status).toBe(404);
    store.advance(3 * DAY + MINUTE);
    expect((await store.visitor().post(byPhone)).status).toBe(404);
  });

  test("takes no other role, password or phone, and can buy and take their data, but not delete the account", async () => {
    expect((await addByPhone("54567890", "staff")).body.errors).toHaveProperty("email");
    const courier = await courierByLink(store, owner, "Yoel", "54567890");
    const promotion = { role: "owner", version: await versionOf(courier.id) };
    expect((await owner.send("PUT", `${PEOPLE}/${courier.id}`, promotion)).body.errors).toHaveProperty(
      "role",
    );
    const passwords = { current_password: "x", password: NEW_PASSWORD, password_confirmation: NEW_PASSWORD };
    await putInCart(courier, await addProduct(store, "Casabe"), 1);
    const replies = [
      await courier.send("PUT", "/api/user/password", passwords),
      await courier.post("/api/user/email-confirmation"),
      await courier.send("PUT", "/api/user/profile", { phone: "55555555" }),
      await courier.send("PUT", "/api/user/profile", { phone: "+53 5 456 7890", last_name: "Paz" }),
      await courier.get("/api/checkout/defaults"),
      await checkOut(courier),
      await courier.get("/api/user/data"),
      await courier.send("DELETE", "/api/user/account"),
    ];
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 422, 200, 200, 200, 200, 409]);
  });
});
