// Gathered here so that they make one chunk, which a page downloads only if the site has wheels.
export { unpackWheel } from "@/lib/python/wheels/unpack";
export { wheelsFor } from "@/lib/python/wheels/wheel";
