// One download, which a page makes only if the site has wheels.
export { unpackWheel } from "@/lib/python/wheels/unpack";
export { wheelsFor } from "@/lib/python/wheels/wheel";
