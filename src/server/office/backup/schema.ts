import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "#server/platform/database/database.ts";

/** What the `public` schema holds, asked of the database so that no table can be forgotten. */

export interface Table {
  name: string;
  /** Without generated columns, which the database fills by itself. */
  columns: { name: string; type: string }[];
}

export function inPublic(name: string): SQL {
  return sql`public.${sql.identifier(name)}`;
}

/** An extension makes and fills its own objects. */
function isNotOfExtension(oid: SQL): SQL {
  return sql`not exists (select from pg_depend where objid = ${oid} and deptype = 'e')`;
}

export function listTables(db: Db): Promise<Table[]> {
  return queryRows<Table>(
    db,
    sql`select relname as name,
          json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
        from pg_class join pg_attribute on attrelid = pg_class.oid
        where relnamespace = 'public'::regnamespace and relkind = 'r' and ${isNotOfExtension(sql`pg_class.oid`)}
          and attnum > 0 and not attisdropped and attgenerated = ''
        group by relname order by relname`,
  );
}

export async function executeAll(tx: Db, statements: string[]): Promise<void> {
  for (const statement of statements) await tx.execute(sql.raw(statement));
}

/** Runs `load` with no foreign key or trigger in force, so rows can come in any order. Keys are checked after it. */
export async function withoutKeysOrTriggers(tx: Db, load: () => Promise<void>): Promise<void> {
  const switches = await queryRows<{ off: string; on: string }>(
    tx,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
          format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as on
        from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace
        union all
        select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
          format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
        from pg_trigger join pg_class on pg_class.oid = tgrelid
        where relnamespace = 'public'::regnamespace and not tgisinternal and tgenabled = 'O'`,
  );
  await executeAll(
    tx,
    switches.map(({ off }) => off),
  );
  await load();
  await executeAll(
    tx,
    switches.map(({ on }) => on),
  );
}

/** Drops what migrations make, so that they can run again. */
export async function dropSchemaObjects(tx: Db): Promise<void> {
  const drops = await queryRows<{ statement: string }>(
    tx,
    sql`select format('drop %s if exists %s cascade', kind, name) as statement from (
          select oid, relnamespace as schema, oid::regclass::text as name,
            case relkind when 'r' then 'table' when 'v' then 'view' else 'sequence' end as kind
          from pg_class where relkind in ('r', 'v', 'S')
          union all select oid, pronamespace, oid::regprocedure::text, 'routine' from pg_proc
          union all select oid, typnamespace, oid::regtype::text, 'type' from pg_type where typtype in ('e', 'd')
        ) objects
        where schema = 'public'::regnamespace and ${isNotOfExtension(sql`objects.oid`)}
        order by kind = 'sequence'`,
  );
  await executeAll(
    tx,
    drops.map(({ statement }) => statement),
  );
}
