/** A hook for Node, which wants `with { type: "json" }` on the imports of messages. Next's build fails with that. */
export async function resolve(specifier, context, next) {
  const resolved = await next(specifier, context);
  return resolved.url.endsWith(".json") ? { ...resolved, importAttributes: { type: "json" } } : resolved;
}
