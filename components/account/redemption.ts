/** Set from a code's redemption until the lesson that it opened has said so. */
export const redemption = { isNews: false };
