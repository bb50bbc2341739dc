import { NextRequest } from "next/server";
import NextAuth from "next-auth";
import { authOptions } from "@/lib/server/auth-options";
import { errorResponse } from "@/lib/server/error-response";
import { malformedJson, readBody } from "@/lib/server/request-body";

interface Context {
  params: Promise<{ nextauth: string[] }>;
}

export async function GET(request: NextRequest, context: Context): Promise<Response> {
  try {
    return await NextAuth(request, context, authOptions(request));
  } catch (error) {
    return errorResponse(error);
  }
}

/** next-auth would read a body of any size, so it gets one that has been read within a limit. */
export async function POST(request: NextRequest, context: Context): Promise<Response> {
  try {
    const body = await readBody(request, 16_384);
    const bounded = new NextRequest(request.url, { method: "POST", headers: request.headers, body });
    return await NextAuth(bounded, context, authOptions(request));
  } catch (error) {
    return errorResponse(error instanceof SyntaxError ? malformedJson() : error);
  }
}
