import { notFound } from "next/navigation";
import { z } from "zod";

export interface QueryProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

const maxLength = 2000;

/** A page's query with one value for each name, and none that the database would choke on. */
export async function pageQuery({ searchParams }: QueryProps): Promise<Partial<Record<string, string>>> {
  const entries = Object.entries(await searchParams);
  return Object.fromEntries(
    entries.map(([name, value]) => [name, [value].flat()[0]?.replaceAll("\0", "").slice(0, maxLength)]),
  );
}

export interface IdProps {
  params: Promise<{ id: string }>;
}

/** The `[id]` of a page's address. One that cannot be a row's id is a page that does not exist. */
export async function pageId({ params }: IdProps): Promise<string> {
  return z.uuid().safeParse((await params).id).data ?? notFound();
}
