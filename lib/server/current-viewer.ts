import { headers } from "next/headers";
import { cache } from "react";
import type { Viewer } from "@/lib/accounts/viewer";
import { viewerOf } from "./session-cookie";

/** Who is looking at this page, or null. Ask from as many server components as you like: it costs one query. */
export const currentViewer: () => Promise<Viewer | null> = cache(async () => viewerOf(await headers()));
