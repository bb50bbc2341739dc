/** In characters. The search field and its route share it. */
export const MAX_QUERY_LENGTH = 200;
