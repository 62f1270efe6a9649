import type { ReactNode } from "react";
import { ApiError, attempt } from "#web/api/client.ts";
import { Notice } from "#web/ui/notice.tsx";
import { Section } from "#web/ui/section.tsx";

/** A part of the home page that can fail alone. A failed block has no items, and the server's error if any. */
export interface Block<Item> {
  items?: Item[];
  error?: string;
}

export async function loadBlock<Item>(call: Promise<{ data: Item[] }>): Promise<Block<Item>> {
  const reply = await attempt(call);
  return reply instanceof ApiError ? { error: reply.body.message } : { items: reply.data };
}

export function FailedBlock({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Section title={title}>
      <Notice tone="error">{text}</Notice>
    </Section>
  );
}
