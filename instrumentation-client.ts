// Next runs this before any other code of a page. Zod would try `new Function`, which the content security policy
// refuses and reports. `z.config({ jitless: true })` sets the same, but importing it would put Zod on every page.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
