import * as contract from "#contract/beneficiaries.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { requireUser, usersOnly } from "../accounts/access.ts";
import { beneficiaryMessages } from "./messages.ts";
import {
  addBeneficiary,
  changeBeneficiary,
  pageOfBeneficiaries,
  presentBeneficiary,
  removeBeneficiary,
} from "./saved.ts";

export function beneficiaryRoutes(api: Api, { db }: Services): void {
  api.use("/api/beneficiaries/*", usersOnly);

  api.openapi(contract.listBeneficiaries, async (c) => {
    const { visitor } = c.var;
    const data = await pageOfBeneficiaries(db, requireUser(visitor), c.req.valid("query"), visitor.language);
    return c.json({ data }, 200);
  });

  api.openapi(contract.createBeneficiary, async (c) => {
    const { visitor } = c.var;
    const row = await addBeneficiary(db, requireUser(visitor), c.req.valid("json"));
    return c.json(
      { data: presentBeneficiary(row), message: beneficiaryMessages.created[visitor.language] },
      201,
    );
  });

  api.openapi(contract.updateBeneficiary, async (c) => {
    const { visitor } = c.var;
    const row = await changeBeneficiary(
      db,
      requireUser(visitor),
      c.req.valid("param").id,
      c.req.valid("json"),
    );
    return c.json(
      { data: presentBeneficiary(row), message: beneficiaryMessages.updated[visitor.language] },
      200,
    );
  });

  api.openapi(contract.deleteBeneficiary, async (c) => {
    const { visitor } = c.var;
    await removeBeneficiary(db, requireUser(visitor), c.req.valid("param").id);
    return c.json({ message: beneficiaryMessages.deleted[visitor.language] }, 200);
  });
}
