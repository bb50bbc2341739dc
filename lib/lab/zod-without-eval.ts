// Zod would try `new Function`, which the content security policy refuses and reports.
// `z.config({ jitless: true })` sets the same, but importing it would load Zod where nothing needs it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
