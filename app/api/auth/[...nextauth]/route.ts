import type { NextRequest } from "next/server";
import NextAuth from "next-auth";
import { authOptions } from "@/lib/server/auth/auth-options";
import { checkedAuthRequest } from "@/lib/server/auth/auth-request";
import { errorResponse } from "@/lib/server/error-response";
import { malformedJson } from "@/lib/server/request-body";

async function answer(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  try {
    const checked = await checkedAuthRequest(request, (await context.params).nextauth);
    return await NextAuth(checked, context, authOptions(request));
  } catch (error) {
    return errorResponse(error instanceof SyntaxError ? malformedJson() : error);
  }
}

export { answer as GET, answer as POST };
