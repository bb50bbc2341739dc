import { parse } from "cookie";
import { decode } from "next-auth/jwt";
import { findViewer } from "@/lib/accounts/sessions";
import type { Viewer } from "@/lib/accounts/viewer";
import { VIEW_COOKIE } from "@/lib/content/preview/views";
import { previewViewer } from "./preview-viewer";
import { isSecure } from "./request-facts";
import { site } from "./site";

export function authCookieName(
  headers: Pick<Headers, "get">,
  name: "session-token" | "callback-url" | "state",
): string {
  return `${isSecure(headers) ? "__Secure-" : ""}next-auth.${name}`;
}

export async function viewerOf(headers: Pick<Headers, "get">): Promise<Viewer | null> {
  const cookies = parse(headers.get("cookie") ?? "");
  const viewer = await signedIn(cookies[authCookieName(headers, "session-token")]);
  return site().preview ? previewViewer(site().db, viewer, cookies[VIEW_COOKIE]) : viewer;
}

/** next-auth's cookie holds only the id of a session. The rest comes fresh from the database. */
async function signedIn(token: string | undefined): Promise<Viewer | null> {
  if (!token) return null;
  const { db, secret } = site();
  const claims = await decode({ token, secret }).catch(() => null);
  return typeof claims?.sid === "string" ? findViewer(db, claims.sid) : null;
}
